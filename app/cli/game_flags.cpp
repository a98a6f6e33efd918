#include "cli/game_flags.hpp"

#include "cli/console/front_end.hpp"
#include "support/text/format.hpp"

namespace glassbox::cli {
namespace {

std::vector<std::string_view> keys_of(const replay::GameKind& kind) {
    std::vector<std::string_view> keys(kind.rule_keys.begin(), kind.rule_keys.end());
    keys.push_back(kind.setup_key);
    return keys;
}

} // namespace

text::Pairs game_flags(const Arguments& arguments) {
    text::Pairs pairs;
    for (const replay::GameKind* kind : replay::game_kinds())
        for (const std::string_view key : keys_of(*kind))
            if (const std::optional<std::string> value = arguments.value(key))
                pairs.push_back({std::string(key), *value});
    return pairs;
}

Expected<const replay::GameKind*> read_game(const Arguments& arguments) {
    Expected<const replay::GameKind*> named = replay::find_game(arguments.operands.front());
    if (!named) return named;
    for (const replay::GameKind* other : replay::game_kinds()) {
        if (other == *named) continue;
        std::vector<std::string_view> flags = keys_of(*other);
        for (const std::string_view filter : console::front_end_of(*other).seed_filters)
            flags.push_back(filter);
        for (const std::string_view flag : flags)
            if (arguments.has(flag))
                return refuse(text::format("--{} is for {}, not {}", flag, other->title, (*named)->title));
    }
    return named;
}

std::expected<replay::Record, Exit> load_record(const std::string& file, const Terminal& terminal) {
    const Expected<std::string> bytes = terminal.read(file);
    if (!bytes) return std::unexpected(terminal.fail(bytes.error()));
    return replay::read_record(*bytes).transform_error([&](const replay::RecordError& error) {
        const std::string name = file == "-" ? "standard input" : files::display(file);
        return terminal.fail({name + ": " + error.cause.message},
                             error.false_claim ? Exit::CheckFailed : Exit::BadInput);
    });
}

} // namespace glassbox::cli
