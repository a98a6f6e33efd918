// Values as compact bytes and back, for a run that is kept or is made in another place. The bytes are the
// same on every machine, but not in every version of Glassbox.
#pragma once

#include "program/build.hpp"
#include "program/saved_run.hpp"

#include <ranges>
#include <tuple>

namespace glassbox::program {

template <class Value, class Wanted>
concept Is = std::same_as<std::remove_const_t<Value>, Wanted>;

/// Each `members` lists what is packed of a struct. Another namespace may add its own.
// clang-format off
auto members(Is<SubmittedFile> auto& x) { return std::tie(x.name, x.bytes); }
auto members(Is<Start> auto& x) { return std::tie(x.seed, x.fill, x.is_patient, x.library); }
auto members(Is<SavedRun> auto& x) { return std::tie(x.files, x.start, x.inputs); }
auto members(Is<Output> auto& x) {
    return std::tie(x.text, x.status, x.fault, x.coloured, x.draws, x.is_undefined, x.log);
}
auto members(Is<Turn> auto& x) { return std::tie(x.input, x.output); }
auto members(Is<Recording> auto& x) { return std::tie(x.start, x.turns); }
auto members(Is<Place> auto& x) { return std::tie(x.file, x.line); }
auto members(Is<CompilerError> auto& x) { return std::tie(x.place, x.message); }
auto members(Is<BuildError> auto& x) { return std::tie(x.message, x.is_in_code, x.errors); }
auto members(Is<Operation> auto& x) { return std::tie(x.kind, x.operand); }
auto members(Is<Member> auto& x) { return std::tie(x.name, x.type, x.offset); }
auto members(Is<Type> auto& x) {
    return std::tie(x.kind, x.name, x.size, x.element, x.leads_to_one, x.length, x.members, x.enumerators);
}
auto members(Is<Variable> auto& x) { return std::tie(x.name, x.type, x.address, x.line, x.scope); }
auto members(Is<Function> auto& x) { return std::tie(x.name, x.end, x.variables); }
auto members(Is<Symbols> auto& x) {
    return std::tie(x.target, x.types, x.globals, x.functions, x.lines, x.constants);
}
// clang-format on

/// A number takes seven bits a byte, and a list or an optional value comes after its count.
template <class Value>
void pack_onto(std::string& bytes, const Value& value) {
    if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        auto rest = static_cast<std::uint64_t>(value);
        for (; rest >= 0x80; rest >>= 7U) bytes += static_cast<char>(rest | 0x80U);
        bytes += static_cast<char>(rest);
    } else if constexpr (Is<Value, LogEntry>) {
        pack_onto(bytes, std::pair((std::uint64_t{value.key} << 3U) | value.kind, value.value));
    } else if constexpr (Is<Value, std::string>) {
        pack_onto(bytes, value.size());
        bytes += value;
    } else if constexpr (std::ranges::range<Value> && requires { value.size(); }) {
        pack_onto(bytes, value.size());
        for (const auto& element : value) pack_onto(bytes, element);
    } else if constexpr (requires { *value; }) {
        pack_onto(bytes, static_cast<bool>(value));
        if (value) pack_onto(bytes, *value);
    } else if constexpr (requires { members(value); }) {
        pack_onto(bytes, members(value));
    } else {
        std::apply([&](const auto&... parts) { (pack_onto(bytes, parts), ...); }, value);
    }
}

/// Takes a value from the front of `bytes`. Past their end, all is zero or empty.
template <class Value>
void unpack_from(std::string_view& bytes, Value& value) {
    const auto take = [&]<class Part>(Part part) {
        unpack_from(bytes, part);
        return part;
    };
    if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        std::uint64_t number = 0;
        for (unsigned shift = 0, byte = 0x80; byte >= 0x80 && shift < 64 && !bytes.empty(); shift += 7) {
            byte = static_cast<unsigned char>(bytes.front());
            bytes.remove_prefix(1);
            number |= std::uint64_t{byte & 0x7fU} << shift;
        }
        value = static_cast<Value>(number);
    } else if constexpr (Is<Value, LogEntry>) {
        const std::uint64_t head = take(std::uint64_t{});
        value = {(head >> 3U) & (UINT64_MAX >> 8U), head & 7U, take(std::uint64_t{})};
    } else if constexpr (Is<Value, std::string>) {
        const std::size_t size = take(std::size_t{});
        value = bytes.substr(0, size);
        bytes.remove_prefix(value.size());
    } else if constexpr (std::ranges::range<Value> && requires { value.size(); }) {
        value.clear();
        for (std::size_t count = take(std::size_t{}); count > 0 && !bytes.empty(); --count) {
            if constexpr (requires { typename Value::mapped_type; })
                value.insert(take(std::pair<typename Value::key_type, typename Value::mapped_type>()));
            else
                unpack_from(bytes, value.emplace_back());
        }
    } else if constexpr (requires { value.emplace(); }) {
        if (take(false)) unpack_from(bytes, value.emplace());
    } else if constexpr (requires { *value; }) {
        using Part = std::remove_cvref_t<decltype(*value)>;
        if (take(false)) value = std::make_shared<Part>(take(Part{}));
    } else if constexpr (requires { members(value); }) {
        std::apply([&](auto&... parts) { (unpack_from(bytes, parts), ...); }, members(value));
    } else {
        std::apply([&](auto&... parts) { (unpack_from(bytes, parts), ...); }, value);
    }
}

[[nodiscard]] std::string pack(const auto&... values) {
    std::string bytes;
    (pack_onto(bytes, values), ...);
    return bytes;
}

void unpack(std::string_view bytes, auto&... values) {
    (unpack_from(bytes, values), ...);
}

} // namespace glassbox::program
