// What a teacher sets: a game's rules, how the program talks, and each check's weight. The file and the flags
// have the same keys.
#pragma once

#include "game/kind.hpp"
#include "marking/check.hpp"
#include "support/progress.hpp"

#include <functional>
#include <map>

namespace glassbox::marking {

enum class Role {
    Gate,   ///< Needed, and when it fails, what could not be tested earns nothing.
    Needed, ///< No verdict is `Ok` until it has been tested.
    Minor,  ///< Some programs' displays hide it. Then it keeps its weight untested.
    Advice, ///< It fails only where the assignment gives it a weight.
};

struct CheckKind {
    std::string_view name;
    Role role = Role::Minor;
    int weight = 0;
    std::string_view tests; ///< As in "it compiles".
};

/// What playing a program showed, by the name of the check.
using Findings = std::map<std::string_view, Finding>;

/// Reads the keys that it knows, and ignores the rest.
using Settings = std::span<const text::Pair>;
using Examiner = std::function<Findings(program::Program&, Progress&)>;

/// All that a game says about the programs that students write of it.
struct Lab {
    const GameKind* game = nullptr;
    /// Words that a program of this game is likely to have in its name or its text.
    std::vector<std::string_view> keywords;
    std::vector<std::string_view> rules; ///< Those that can be tested. The others are refused.
    std::vector<Flag> format;            ///< The keys that say how a program talks.
    std::vector<CheckKind> checks;       ///< They open with `builds` and `runs`.
    Expected<Examiner> (*make_examiner)(Settings) = nullptr;

    [[nodiscard]] Lab with(Expected<Examiner> (*maker)(Settings)) const {
        return {game, keywords, rules, format, checks, maker};
    }
};

struct Assignment {
    const Lab* lab = nullptr;
    text::Pairs settings; ///< Rules and format. Of two with one key, the first counts.
    std::vector<int> weights;
    Examiner examine;
};

/// The default assignment, as a file to edit.
[[nodiscard]] std::string default_assignment(const Lab& lab);

/// Reads the bytes of such a file, which must be for this lab. A key with no value is left out.
[[nodiscard]] Expected<text::Pairs> parse_assignment(std::string_view bytes, const Lab& lab);

/// A flag overrides the file, and a rule overrides its level. Refuses a rule that cannot be tested.
[[nodiscard]] Expected<Assignment> make_assignment(const Lab& lab, Settings flags, Settings file = {});

} // namespace glassbox::marking
