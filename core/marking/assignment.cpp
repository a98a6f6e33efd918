#include "marking/assignment.hpp"

#include "game/kind.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox::marking {
namespace {

std::string weight_key(const CheckKind& check) {
    return text::format("weight-{}", check.name);
}

bool is_setting(const Lab& lab, std::string_view key) {
    return key == level_key || std::ranges::contains(lab.game->rules, key, &Flag::name) ||
           std::ranges::contains(lab.format, key, &Flag::name);
}

/// A value may be a #, so a comment after it needs a space before its own.
std::string bare_value(std::string_view written) {
    std::string_view value = text::trim(written);
    if (value.starts_with('"') && value.find('"', 1) != std::string_view::npos)
        return std::string(value.substr(1, value.find('"', 1) - 1));
    if (value.starts_with("# ")) return {};
    return std::string(text::trim(value.substr(0, std::min(value.find(" # "), value.find("\t#")))));
}

} // namespace

std::string default_assignment(const Lab& lab) {
    std::string file =
        text::format("# For: glassbox grade {0} PATH --assignment FILE\nassignment = 1\ngame = {0}\n"
                     "\n# RULES. One with a value is tested. Without, any that is consistent passes.\n",
                     lab.game->name);
    for (const std::string_view rule : lab.rules)
        file += text::format("\n# {}\n{} =\n", text::capitalised(lab.game->setting(rule)->help), rule);
    file +=
        "\n# HOW THE PROGRAM TALKS. What has no value is found by experiment, starting from the lab sheet.\n";
    for (const Flag& key : lab.format) file += text::format("\n# {}\n{} =\n", key.help, key.name);
    file += "\n# WEIGHTS. The mark is the share of their sum that is earned.\n";
    for (const CheckKind& check : lab.checks)
        file += text::format("{:<24} # {}\n", text::format("{} = {}", weight_key(check), check.weight),
                             check.tests);
    return file;
}

Expected<text::Pairs> parse_assignment(std::string_view bytes, const Lab& lab) {
    const std::string decoded = text::decode(bytes);
    text::Pairs pairs;
    int number = 0;
    for (std::string_view rest = decoded; !rest.empty();) {
        const std::string_view line = text::trim(text::take_line(rest));
        const auto fail = [&](const std::string& cause) {
            return std::unexpected(text::at_line(number, {cause}));
        };
        if (++number; line.empty() || line.starts_with('#')) continue;
        if (!line.contains('=')) return fail(text::format("expected KEY = VALUE, not {}", text::quote(line)));
        text::Pair pair{text::lower(text::trim(line.substr(0, line.find('=')))),
                        bare_value(line.substr(line.find('=') + 1)), number};
        if (const Flag* const rule = lab.game->setting(pair.key)) pair.key = rule->name;
        if (pair.key == "assignment" && pair.value != "1")
            return fail("this assignment needs a newer Glassbox");
        if (pair.key == "game" && text::lower(pair.value) != lab.game->name)
            return fail(text::format("it is for {}, not {}", text::quote(pair.value), lab.game->name));
        if (pair.key != "assignment" && pair.key != "game" && !is_setting(lab, pair.key) &&
            !std::ranges::contains(lab.checks, pair.key, weight_key))
            return fail(text::format("unknown key {}. 'glassbox assignment {}' lists the keys",
                                     text::quote(pair.key), lab.game->name));
        if (pair.value.empty()) continue;
        if (text::find_pair(pairs, pair.key) != nullptr)
            return fail(text::format("{} is given twice", pair.key));
        pairs.push_back(std::move(pair));
    }
    if (pairs.empty()) return refuse("it sets nothing");
    return pairs;
}

Expected<Assignment> make_assignment(const Lab& lab, Settings flags, Settings file) {
    Assignment assignment{.lab = &lab};
    for (const Settings source : {flags, file}) {
        const Expected<text::Pairs> pairs = with_level(*lab.game, source);
        if (!pairs) return std::unexpected(pairs.error());
        for (const text::Pair& pair : *pairs) {
            if (is_setting(lab, pair.key)) assignment.settings.push_back(pair);
            if (lab.game->setting(pair.key) != nullptr && !std::ranges::contains(lab.rules, pair.key))
                return std::unexpected(text::at_line(
                    pair.line, {text::format("the rule {} cannot be tested in a program. Only {} can",
                                             pair.key, text::list_of(lab.rules, "and"))}));
        }
    }
    for (const CheckKind& check : lab.checks) {
        const text::Pair* const given = text::find_pair(file, weight_key(check));
        const Expected<int> weight =
            given == nullptr ? check.weight : text::parse_number(given->key, given->value, 0, 1000);
        if (!weight) return std::unexpected(text::at_line(given->line, weight.error()));
        assignment.weights.push_back(*weight);
    }
    if (std::ranges::max(assignment.weights) == 0) return refuse("every weight is 0");
    return text::store(assignment.examine, lab.make_examiner(assignment.settings)).transform([&] {
        return assignment;
    });
}

} // namespace glassbox::marking
