#include "program/web/instrument.hpp"

#include "program/dwarf/reader.hpp"
#include "program/packing.hpp"

#include <algorithm>

namespace glassbox::program {
namespace {

enum SectionId : char {
    Custom = 0,
    Types = 1,
    Imports = 2,
    Functions = 3,
    Exports = 7,
    Code = 10,
    Data = 11
};

// clang-format off
enum Opcode : std::uint8_t {
    Block = 0x02, Loop, If, Else, Try, Catch, Throw, Rethrow, End = 0x0b, Branch, BranchIf, BranchTable, Return,
    CallDirect, CallIndirect, Delegate = 0x18, CatchAll,
    LocalGet = 0x20, LocalSet, LocalTee, GlobalGet, GlobalSet,
    FirstLoad = 0x28, LoadSignedByte = 0x2c, LoadByte, Store = 0x36, StoreByte = 0x3a, LastStore = 0x3e,
    MemorySize, MemoryGrow, Constant, WideConstant, FloatConstant, DoubleConstant,
    FirstOfReferences = 0xd0, Prefix = 0xfc, Integer = 0x7f
};
// clang-format on

constexpr std::uint32_t memory_copy = 10; ///< These two follow `Prefix`.
constexpr std::uint32_t memory_fill = 11;

/// The format writes its numbers, and the lengths of its names and sections, as `pack` does.
std::uint32_t take_number(std::string_view& bytes) {
    std::uint32_t number = 0;
    unpack_from(bytes, number);
    return number;
}

std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(taken.size());
    return taken;
}

std::string_view take_sized(std::string_view& bytes) {
    return take_bytes(bytes, take_number(bytes));
}

std::string operation(Opcode opcode, std::uint32_t operand) {
    std::string bytes = static_cast<char>(opcode) + pack(operand);
    // A constant has a sign, in the top bit of its last seven.
    if (opcode == Constant && (bytes.back() & 0x40) != 0) {
        bytes.back() = static_cast<char>(bytes.back() | 0x80);
        bytes += '\0';
    }
    return bytes;
}

struct Instruction {
    Opcode opcode = End;
    std::uint32_t first = 0;
    std::uint32_t second = 0;
};

/// Knows the instructions that the compiler uses, which leaves out vectors, atomics and references.
std::optional<Instruction> take_instruction(std::string_view& code) {
    Instruction taken{static_cast<Opcode>(take_bytes(code, 1).front())};
    const Opcode opcode = taken.opcode;
    const bool has_two = opcode == CallIndirect || (opcode >= FirstLoad && opcode <= LastStore);
    if (has_two || opcode == Prefix || opcode == Delegate || (opcode >= LocalGet && opcode <= WideConstant) ||
        (opcode >= Block && opcode <= CallDirect && opcode != Else && opcode != End && opcode != Return))
        taken.first = take_number(code);
    if (has_two) taken.second = take_number(code);
    if (opcode == FloatConstant || opcode == DoubleConstant)
        take_bytes(code, opcode == FloatConstant ? 4 : 8);
    std::uint32_t more = opcode == BranchTable ? taken.first + 1 : 0;
    if (opcode == Prefix && taken.first >= memory_copy) more = taken.first == memory_fill ? 1 : 2;
    for (; more > 0; --more) take_number(code);
    return opcode >= FirstOfReferences && opcode != Prefix ? std::nullopt : std::optional(taken);
}

class Instrumenter {
public:
    explicit Instrumenter(std::string_view module) : result_{std::string(take_bytes(module, 8))} {
        while (!module.empty()) {
            const char id = take_bytes(module, 1).front();
            std::string_view contents = take_sized(module);
            if (id != Custom) {
                sections_.emplace_back(id, contents);
            } else if (const std::string_view name = take_sized(contents); name.starts_with(".debug")) {
                debug_sections_.push_back({std::string(name), contents});
            }
        }
    }

    std::optional<Instrumented> run() && {
        std::optional<Symbols> symbols = read_dwarf(debug_sections_);
        if (!symbols) return std::nullopt;
        result_.symbols = *std::move(symbols);
        for (const auto& [id, contents] : sections_) {
            const std::string written = id == Code ? rewrite_code(contents) : std::string(contents);
            if (id != Code) read_section(id, contents);
            result_.module += id + pack(written);
        }
        return is_understood_ ? std::optional(std::move(result_)) : std::nullopt;
    }

private:
    void read_section(char id, std::string_view rest) {
        const std::uint32_t count = take_number(rest);
        if (id == Imports) imports_ = count; // Only functions are imported.
        for (std::uint32_t index = 0; index < count && !rest.empty(); ++index) {
            if (id == Types) {
                take_bytes(rest, 1);
                parameters_of_type_.push_back(take_sized(rest).size());
                take_sized(rest);
            } else if (id == Functions) {
                parameters_.push_back(parameters_of_type_.at(take_number(rest)));
            } else if (id == Exports) {
                const std::string_view name = take_sized(rest);
                take_bytes(rest, 1);
                exports_[name] = take_number(rest);
            } else if (id == Data && index == 0) { // The linker puts the constants first.
                take_number(rest);
                const Address start = take_instruction(rest).value_or(Instruction{}).first;
                take_instruction(rest);
                result_.symbols.constants.emplace_back(start, take_sized(rest));
            }
        }
    }

    std::string rewrite_code(std::string_view section) {
        std::string_view rest = section;
        const std::uint32_t count = take_number(rest);
        std::string written = pack(count);
        for (std::uint32_t index = 0; index < count; ++index) {
            const std::string_view body = take_sized(rest);
            const Address start = body.data() - section.data();
            const Function* const own = result_.symbols.function_at(start);
            written += pack(own != nullptr ? traced(body, start, *own, parameters_.at(index))
                            : imports_ + index > exports_["_start"] ? checked(body)
                                                                    : std::string(body));
        }
        return written;
    }

    std::string call(std::string_view name) { return operation(CallDirect, exports_[name]); }

    /// Gives the bytes of the next instruction too.
    std::pair<Instruction, std::string_view> next(std::string_view& code) {
        const std::string_view before = code;
        const std::optional<Instruction> instruction = take_instruction(code);
        is_understood_ = is_understood_ && instruction;
        return {instruction.value_or(Instruction{}), before.substr(0, before.size() - code.size())};
    }

    /// Takes the declarations of a function's locals, and gives them with one more integer at their end.
    static std::string with_one_more_local(std::string_view& body, std::uint32_t& locals) {
        const std::uint32_t groups = take_number(body);
        const std::string_view start = body;
        for (std::uint32_t group = 0; group < groups; ++group) {
            locals += take_number(body);
            take_bytes(body, 1);
        }
        return pack(groups + 1).append(start, 0, start.size() - body.size()) + pack(1, Integer);
    }

    /// Calls the tracer wherever a line may begin or go on: where the line changes, at a label and after a
    /// call.
    std::string traced(std::string_view body, Address start, const Function& function, std::uint32_t locals) {
        const Address end = start + body.size();
        std::string written = with_one_more_local(body, locals);
        const std::string own_call = operation(LocalGet, locals);
        written += call("enter") + operation(LocalSet, locals);
        bool has_frame = function.locals.empty();
        int last_line = 0; // 0 where the tracer must be told again.
        while (!body.empty()) {
            const auto address = static_cast<std::uint32_t>(end - body.size());
            const auto [instruction, bytes] = next(body);
            const Opcode opcode = instruction.opcode;
            const bool is_label = (opcode >= Block && opcode <= Catch) || opcode == End ||
                                  opcode == Delegate || opcode == CatchAll;
            const int line = result_.symbols.place_at(address).line;
            if (has_frame && !is_label && line != 0 && line != std::exchange(last_line, line))
                written += own_call + operation(Constant, address) + operation(Constant, line) + call("line");
            if (opcode == Return || body.empty()) written += own_call + call("leave");
            written += bytes;

            has_frame = has_frame || opcode == GlobalSet;
            // The runtime's functions, such as the many checks, never run the student's code.
            const bool is_runtime =
                instruction.first > exports_["line"] && instruction.first < exports_["_start"];
            if (is_label || (opcode == CallDirect && !is_runtime) || opcode == CallIndirect) last_line = 0;
            if (opcode != LocalSet && opcode != LocalTee) continue;
            for (std::size_t slot = 0; slot < function.locals.size(); ++slot)
                if (function.locals[slot] == instruction.first)
                    written += own_call + operation(LocalGet, instruction.first) + operation(Store, 2) +
                               pack(offsetof(Call, locals) + (8 * slot));
        }
        return written;
    }

    /// A library overruns a string byte by byte, or by copying a block, so those accesses are checked.
    std::string checked(std::string_view body) {
        std::uint32_t locals = 0;
        std::string written = with_one_more_local(body, locals);
        while (!body.empty()) {
            const auto [instruction, bytes] = next(body);
            const auto [opcode, first, offset] = instruction;
            if (opcode == LoadByte || opcode == LoadSignedByte)
                written += operation(Constant, offset) + call("before_load");
            if (opcode == StoreByte) {
                written += operation(Constant, offset) + call("store");
            } else if (opcode == Prefix && first == memory_copy) {
                written += call("copy");
            } else {
                written += bytes;
            }
        }
        return written;
    }

    Instrumented result_;
    std::vector<std::pair<char, std::string_view>> sections_;
    std::vector<Section> debug_sections_;
    std::vector<std::size_t> parameters_of_type_;
    std::vector<std::size_t> parameters_; ///< How many each function has.
    std::uint32_t imports_ = 0;
    std::map<std::string_view, std::uint32_t> exports_;
    bool is_understood_ = true;
};

} // namespace

std::optional<Instrumented> instrument(std::string_view module) {
    return Instrumenter(module).run();
}

} // namespace glassbox::program
