#include "program/program.hpp"

#include "support/text.hpp"

namespace glassbox::program {

std::vector<std::string> Recording::inputs() const {
    std::vector<std::string> lines;
    for (const Turn& turn : turns)
        if (turn.input) lines.push_back(*turn.input);
    return lines;
}

std::string Recording::screen() const {
    std::string shown;
    for (const Turn& turn : turns)
        shown += (turn.input ? text::printable(*turn.input) + '\n' : "") + turn.output.text;
    return shown;
}

Session::Session(Program& program, const Start& start, const std::vector<std::string>& inputs)
    : run_(program.start(start)), recording_{.start = start} {
    recording_.turns.push_back({.output = run_->opening()});
    for (const std::string& line : inputs) type(line);
}

const Output& Session::type(std::string_view line) {
    if (last().is_waiting()) recording_.turns.push_back({std::string(line), run_->type(line)});
    return last();
}

} // namespace glassbox::program
