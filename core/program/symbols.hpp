// What a compiler's debug information says of a student's program: its types, variables, functions and lines.
// It may be forged, so an index or a size in it can be anything.
#pragma once

#include "program/trace_log.hpp"

#include <map>
#include <string>
#include <vector>

namespace glassbox::program {

/// A line of the student's source.
struct Place {
    std::string file; ///< Within the submission.
    int line = 0;     ///< From 1; 0 for no place.

    bool operator==(const Place&) const = default;
};

/// One step in working out an address or an array's length. The steps change a single number.
struct Operation {
    enum Kind { Set, FramePlus, Register, Add, Load } kind = Set;
    std::uint64_t operand = 0;
};

/// Empty where it cannot be worked out.
using Formula = std::vector<Operation>;

using TypeIndex = std::size_t;

struct Member {
    std::string name; ///< Empty for a base class.
    TypeIndex type = 0;
    std::uint64_t offset = 0;
};

struct Type {
    enum Kind {
        Opaque,
        Signed,
        Unsigned,
        Character,
        Boolean,
        Float,
        Pointer,
        Array,
        Record,
        String,
        Vector,
        Bits
    };

    Kind kind = Opaque;
    std::string name;
    std::uint64_t size = 0;    ///< An array's follows from its length.
    TypeIndex element = 0;     ///< Of an array or a vector, or what a pointer leads to.
    bool leads_to_one = false; ///< It is a reference, or a pointer to a class with virtual functions.
    Formula length;
    std::vector<Member> members;
    std::map<std::uint64_t, std::string> enumerators;
};

/// Addresses of code, from `first` up to but not including `second`.
using CodeRange = std::pair<Address, Address>;

struct Variable {
    std::string name;
    TypeIndex type = 0;
    Formula address;
    int line = 0;                 ///< It is in scope from this line on.
    std::vector<CodeRange> scope; ///< Empty for all of its function.
};

struct Function {
    std::string name;
    Address end = 0;
    std::vector<Variable> variables; ///< Those of an outer block come first.
    /// WebAssembly keeps some addresses in locals, outside its memory. These are copied into each `Call`.
    std::vector<std::uint32_t> locals;
};

/// It decides the size of a pointer, and which C++ library lays out strings and vectors.
enum class Target { Linux64, Wasm32 };

struct Symbols {
    Target target = Target::Linux64;
    std::vector<Type> types{{}}; ///< The first stands for any type that is not understood.
    std::vector<Variable> globals;
    std::map<Address, Function> functions;                  ///< Only the student's own, by where they start.
    std::map<Address, Place> lines;                         ///< Each holds up to the next.
    std::vector<std::pair<Address, std::string>> constants; ///< The memory that never changes.

    [[nodiscard]] std::size_t pointer_size() const { return target == Target::Wasm32 ? 4 : 8; }
    /// Null outside the student's code.
    [[nodiscard]] const Function* function_at(Address code) const;
    [[nodiscard]] Place place_at(Address code) const;
    /// The global and static variables, for the tracer to watch.
    [[nodiscard]] std::vector<LogEntry> global_blocks() const;
};

} // namespace glassbox::program
