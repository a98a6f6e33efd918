#include "program/symbols.hpp"

namespace glassbox::program {

const Function* Symbols::function_at(Address code) const {
    const auto next = functions.upper_bound(code);
    return next == functions.begin() || code >= std::prev(next)->second.end ? nullptr
                                                                            : &std::prev(next)->second;
}

Place Symbols::place_at(Address code) const {
    const auto next = lines.upper_bound(code);
    return next == lines.begin() ? Place{} : std::prev(next)->second;
}

std::vector<LogEntry> Symbols::global_blocks() const {
    std::vector<LogEntry> blocks;
    const auto add = [&](const Variable& variable) {
        if (variable.address.size() != 1 || variable.address[0].kind != Operation::Set ||
            variable.address[0].operand == 0)
            return;
        std::uint64_t count = 1;
        const Type* type = &types.at(variable.type);
        for (int depth = 0; type->kind == Type::Array && depth < 8;
             type = &types.at(type->element), ++depth) {
            std::uint64_t length = 0;
            for (const Operation& operation : type->length) length += operation.operand;
            count *= length;
        }
        blocks.push_back({variable.address[0].operand & 0xffffffffU, LogEntry::Block, count * type->size});
    };
    for (const Variable& variable : globals) add(variable);
    for (const auto& [start, function] : functions)
        for (const Variable& variable : function.variables) add(variable);
    return blocks;
}

} // namespace glassbox::program
