// A program's variables at one step of its run, read from its trace by their types.
#pragma once

#include "program/trace.hpp"

#include <nlohmann/json_fwd.hpp>

namespace glassbox::program {

// Past these, a value is shown in part.
inline constexpr std::size_t max_elements = 1000; ///< Of one array, vector or string.
inline constexpr std::size_t max_values = 10'000; ///< Of one variable.
inline constexpr int max_value_depth = 12;
inline constexpr std::size_t max_frames = 50;

struct Value {
    enum Kind { Number, Boolean, Name, Character, Text, List, Record, Unknown };

    std::string name;
    Kind kind = Unknown;
    std::string text; ///< The value itself; of an unknown one, why; of a list, its length.
    std::vector<Value> parts;
    bool is_pointed_at = false; ///< It is what a pointer or a reference of this name leads to.
    bool is_cut = false;        ///< It has more parts or characters than these.
    bool has_changed = false;   ///< Since the step that it was compared with. A change in a part counts.
    std::string before;         ///< How it read then, if it has changed and is no list or record.
    std::vector<Bytes> bytes;   ///< Where it is, apart from its parts.

    /// On one line, as C++ would write it. It is safe to print.
    [[nodiscard]] std::string describe(std::size_t longest = 80) const;
    [[nodiscard]] std::vector<Bytes> all_bytes() const;
};

struct StackFrame {
    std::string function; ///< Empty for the globals.
    Place place;
    std::vector<Value> variables;
};

/// The frames of the student's own code at this step, innermost first, and then the globals.
[[nodiscard]] std::vector<StackFrame> frames_at(const Trace& trace, StepNumber step,
                                                StepNumber compared_with);

/// The variables by name. Of two with one name, it has the innermost.
[[nodiscard]] nlohmann::ordered_json variables_json(const std::vector<StackFrame>& frames);

} // namespace glassbox::program
