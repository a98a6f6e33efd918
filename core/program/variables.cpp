#include "program/variables.hpp"

#include "support/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ranges>

namespace glassbox::program {
namespace {

constexpr std::string_view unreadable = "unreadable";
constexpr std::string_view never_set = "never set";

Value unknown(std::string_view why) {
    return {.text = std::string(why)};
}

template <class Number>
Number number_from(std::string_view bytes) {
    Number number{};
    bytes.copy(reinterpret_cast<char*>(&number), sizeof number);
    return number;
}

Value scalar_from(const Type& type, std::string_view bytes) {
    const auto bits = number_from<std::uint64_t>(bytes);
    if (type.kind == Type::Character) return {.kind = Value::Character, .text = std::string(bytes)};
    if (type.kind == Type::Boolean && bits <= 1)
        return {.kind = Value::Boolean, .text = bits == 1 ? "true" : "false"};
    if (type.kind == Type::Float)
        return {.kind = Value::Number,
                .text = bytes.size() == 4 ? text::format("{}", number_from<float>(bytes))
                                          : text::format("{}", number_from<double>(bytes))};
    const std::size_t spare_bits = 64 - (8 * bytes.size());
    const std::int64_t with_sign = static_cast<std::int64_t>(bits << spare_bits) >> spare_bits;
    for (const std::uint64_t key : {bits, static_cast<std::uint64_t>(with_sign)})
        if (type.enumerators.contains(key)) return {.kind = Value::Name, .text = type.enumerators.at(key)};
    return {.kind = Value::Number,
            .text = type.kind == Type::Signed ? std::to_string(with_sign) : std::to_string(bits)};
}

/// Reads values at one step.
class ValueReader {
public:
    ValueReader(const Trace& trace, StepNumber step, StepNumber compared_with)
        : trace_(trace), types_(trace.symbols()->types), word_(trace.symbols()->pointer_size()),
          is_wasm_(trace.symbols()->target == Target::Wasm32), step_(step), compared_with_(compared_with) {}

    [[nodiscard]] std::optional<std::uint64_t> word_at(Address address) const {
        return trace_.read({address, word_}, step_).transform(number_from<std::uint64_t>);
    }

    /// Notes a variable, so that a pointer to an array's first element can show all of it.
    void know(const Variable& variable, Address frame) {
        frame_ = frame;
        if (const std::optional<Address> address = evaluate(variable.address))
            note_arrays(variable.type, *address, 0);
    }

    Value read(const Variable& variable, Address frame) {
        frame_ = frame;
        // However many variables there are, the work for one step is bounded.
        values_left_ = std::min(max_values, all_values_left_);
        all_values_left_ -= values_left_;
        const std::optional<Address> address = evaluate(variable.address);
        Value value = address ? read(variable.type, *address, 0) : unknown(unreadable);
        all_values_left_ += values_left_;
        value.name = variable.name;
        return value;
    }

private:
    /// How many of its own bytes say where the contents are, and how long.
    [[nodiscard]] std::uint64_t header_size(Type::Kind kind) const {
        if (kind == Type::Pointer) return word_;
        if (kind == Type::Bits && !is_wasm_) return 28;
        return (kind == Type::String && is_wasm_ ? 3 : 2) * word_;
    }

    [[nodiscard]] std::optional<std::uint64_t> evaluate(const Formula& formula) const {
        std::optional<std::uint64_t> result;
        for (const auto& [kind, operand] : formula) {
            if (kind == Operation::Set || kind == Operation::FramePlus) {
                result = operand + (kind == Operation::Set ? 0 : frame_);
            } else if (kind == Operation::Register) {
                result = word_at(register_address(frame_, static_cast<std::size_t>(operand)));
            } else if (result) {
                result = kind == Operation::Add ? *result + operand : word_at(*result);
            }
        }
        return result;
    }

    [[nodiscard]] std::uint64_t size_of(TypeIndex index, int depth = 0) const {
        const Type& type = types_.at(index);
        if (type.kind != Type::Array || depth > max_value_depth) return type.size;
        return evaluate(type.length).value_or(0) * size_of(type.element, depth + 1);
    }

    void note_arrays(TypeIndex index, Address address, int depth) {
        const Type& type = types_.at(index);
        if (type.kind == Type::Array) arrays_[address] = {size_of(index), size_of(type.element)};
        for (const Member& member : type.members)
            if (depth < 2) note_arrays(member.type, address + member.offset, depth + 1);
    }

    /// Only a byte that is seldom a real value tells.
    [[nodiscard]] bool is_unset(std::string_view bytes) const {
        return trace_.recording().start.fill == telltale_fill &&
               bytes.find_first_not_of(static_cast<char>(telltale_fill)) == std::string_view::npos;
    }

    Value read(TypeIndex index, Address address, int depth) {
        if (values_left_ == 0 || depth > max_value_depth) return unknown("too much to show");
        --values_left_;
        const Type& type = types_.at(index);
        if (type.kind == Type::Opaque)
            return unknown(type.name.empty() ? "not shown" : type.name + ", not shown");
        if (type.kind == Type::Array) {
            const std::optional<std::uint64_t> length = evaluate(type.length);
            return length ? read_list(type.element, address, *length, depth) : unknown(unreadable);
        }
        if (type.kind == Type::Record) return read_record(type, address, depth);

        const bool is_scalar = type.kind < Type::Pointer;
        const Bytes own{address, is_scalar ? type.size : header_size(type.kind)};
        if (is_scalar && (own.size == 0 || own.size > 8)) return unknown(type.name + ", not shown");
        const std::optional<std::string> bytes = trace_.read(own, step_);
        Value value = !bytes             ? unknown(unreadable)
                      : is_unset(*bytes) ? unknown(never_set)
                      : is_scalar        ? scalar_from(type, *bytes)
                                         : follow(type, address, *bytes, depth);
        value.bytes.push_back(own);
        const std::optional<std::string> old = trace_.read(own, compared_with_);
        if (old != bytes) value.has_changed = true;
        if (old && old != bytes && is_scalar && !is_unset(*old))
            value.before = scalar_from(type, *old).describe();
        return value;
    }

    /// Reads what a pointer, a string or a vector leads to.
    Value follow(const Type& type, Address address, std::string_view bytes, int depth) {
        const auto start = number_from<Address>(bytes.substr(0, word_));
        const auto second = number_from<std::uint64_t>(bytes.substr(word_, word_));
        // libc++ keeps a short string in place, with its length in the last byte.
        if (const auto last = static_cast<unsigned char>(bytes.back()); type.kind == Type::String)
            return read_text(is_wasm_ && last < bytes.size() ? Bytes{address, last} : Bytes{start, second});
        if (type.kind == Type::Bits)
            return read_bits(start, is_wasm_ ? second
                                             : (8 * (number_from<Address>(bytes.substr(16)) - start)) +
                                                   number_from<std::uint32_t>(bytes.substr(24)));
        const std::uint64_t size = size_of(type.element);
        if (type.kind == Type::Vector)
            return size == 0 || second < start || (second - start) % size != 0
                       ? unknown(unreadable)
                       : read_list(type.element, start, (second - start) / size, depth);
        if (start == 0) return unknown("null");
        if (std::ranges::contains(path_, std::pair(start, type.element))) return unknown("shown above");

        path_.emplace_back(start, type.element);
        const auto array = arrays_.find(start);
        const std::uint64_t room =
            array != arrays_.end() && array->second.second == size ? array->second.first : 0;
        const std::uint64_t count = size == 0 ? 0 : std::max(room, trace_.block_at(start, step_)) / size;
        const bool is_text =
            types_.at(type.element).kind == Type::Character && count == 0 && is_constant(start);
        // `this` and a reference lead to one object, even if that is the first of several.
        const bool is_list = count > 1 && !type.leads_to_one;
        Value value = is_text   ? read_c_string(start)
                      : is_list ? read_list(type.element, start, count, depth)
                                : read(type.element, start, depth + 1);
        path_.pop_back();
        value.is_pointed_at = true;
        return value;
    }

    [[nodiscard]] bool is_constant(Address address) const {
        return std::ranges::any_of(trace_.symbols()->constants, [address](const auto& segment) {
            return address - segment.first < segment.second.size();
        });
    }

    Value read_text(Bytes bytes) {
        const Bytes shown{bytes.start, std::min<std::uint64_t>(bytes.size, max_elements)};
        const std::optional<std::string> characters = trace_.read(shown, step_);
        if (!characters) return unknown(unreadable);
        return {.kind = Value::Text,
                .text = *characters,
                .is_cut = shown.size < bytes.size,
                .has_changed = characters != trace_.read(shown, compared_with_),
                .bytes = {shown}};
    }

    Value read_c_string(Address start) {
        std::uint64_t length = 0;
        while (length <= max_elements &&
               trace_.read({start + length, 1}, step_).value_or("").find_first_not_of('\0') == 0)
            ++length;
        return read_text({start, length});
    }

    Value read_list(TypeIndex element, Address start, std::uint64_t length, int depth) {
        Value list{.kind = Value::List, .text = std::to_string(length)};
        const std::uint64_t size = size_of(element);
        for (std::uint64_t index = 0; index < length && index < max_elements && values_left_ > 0; ++index) {
            add_part(list, text::format("[{}]", index), read(element, start + (index * size), depth + 1));
            if (index == 0 && list.parts[0].text == unreadable && !list.parts[0].is_pointed_at)
                return unknown(unreadable);
        }
        list.is_cut = list.parts.size() < length;
        return list;
    }

    Value read_bits(Address start, std::uint64_t length) {
        const Bytes shown{start, (std::min<std::uint64_t>(length, max_elements) + 7) / 8};
        const std::optional<std::string> now = trace_.read(shown, step_);
        if (!now || values_left_ < shown.size * 8) return unknown(unreadable);
        values_left_ -= shown.size * 8;
        const std::string old = trace_.read(shown, compared_with_).value_or(*now);
        Value list{.kind = Value::List, .text = std::to_string(length), .is_cut = length > max_elements};
        for (std::size_t index = 0; index < length && index < max_elements; ++index) {
            const auto bit_of = [index](const std::string& bytes) {
                return (bytes[index / 8] >> (index % 8) & 1) != 0;
            };
            add_part(list, text::format("[{}]", index),
                     {.kind = Value::Boolean,
                      .text = bit_of(*now) ? "true" : "false",
                      .has_changed = bit_of(*now) != bit_of(old),
                      .bytes = {{start + (index / 8), 1}}});
        }
        return list;
    }

    Value read_record(const Type& type, Address address, int depth) {
        Value record{.kind = Value::Record};
        for (const Member& member : type.members) {
            Value part = read(member.type, address + member.offset, depth + 1);
            if (!member.name.empty()) {
                add_part(record, member.name, std::move(part));
            } else {
                for (const Value& inherited : part.parts) add_part(record, inherited.name, inherited);
            }
        }
        return record;
    }

    static void add_part(Value& whole, std::string name, Value part) {
        whole.has_changed = whole.has_changed || part.has_changed;
        part.name = std::move(name);
        whole.parts.push_back(std::move(part));
    }

    const Trace& trace_;
    const std::vector<Type>& types_;
    std::size_t word_; ///< The size of a pointer.
    bool is_wasm_;
    StepNumber step_;
    StepNumber compared_with_;
    Address frame_ = 0;
    std::size_t values_left_ = 0;
    std::size_t all_values_left_ = 3 * max_values;
    std::map<Address, std::pair<std::uint64_t, std::uint64_t>>
        arrays_;                                      ///< The size of each, and of its elements.
    std::vector<std::pair<Address, TypeIndex>> path_; ///< The pointers being followed.
};

bool is_in_scope(const Variable& variable, Address code, int line) {
    const auto holds_code = [code](const CodeRange& range) {
        return code >= range.first && code < range.second;
    };
    return variable.line <= line &&
           (variable.scope.empty() || std::ranges::any_of(variable.scope, holds_code));
}

nlohmann::ordered_json json_of(const Value& value) {
    using Json = nlohmann::ordered_json;
    if (value.kind == Value::Unknown) return nullptr;
    if (value.kind <= Value::Boolean) return Json::accept(value.text) ? Json::parse(value.text) : Json();
    if (value.kind < Value::List) return value.text;
    Json parts = value.kind == Value::List ? Json::array() : Json::object();
    for (const Value& part : value.parts)
        (value.kind == Value::List ? parts.emplace_back() : parts[part.name]) = json_of(part);
    return parts;
}

} // namespace

std::string Value::describe(std::size_t longest) const {
    if (kind == Character) return text[0] == '\0' ? "'\\0'" : '\'' + text::printable(text) + '\'';
    if (kind == Text) return '"' + text::printable(text, longest) + (is_cut ? "...\"" : "\"");
    if (kind != List && kind != Record) return text;
    std::string inside;
    for (const Value& part : parts) {
        if (inside.size() > longest) break;
        inside += (inside.empty() ? "" : ", ") + (kind == Record ? part.name + " = " : "") +
                  part.describe(longest - inside.size());
    }
    return '{' + inside + (inside.size() > longest || is_cut ? ", ...}" : "}");
}

std::vector<Bytes> Value::all_bytes() const {
    std::vector<Bytes> all = bytes;
    for (const Value& part : parts) std::ranges::copy(part.all_bytes(), std::back_inserter(all));
    return all;
}

std::vector<StackFrame> frames_at(const Trace& trace, StepNumber step, StepNumber compared_with) {
    if (trace.symbols() == nullptr || step < 0) return {};
    const Symbols& symbols = *trace.symbols();
    ValueReader reader(trace, step, compared_with);

    // Each frame starts with its caller's frame pointer, and then the address that it returns to.
    std::vector<StackFrame> frames;
    std::vector<std::vector<std::pair<const Variable*, Address>>> in_scope;
    Address code = trace.code_at(step);
    for (Address frame = trace.frame_at(step), last = 0; frame > last && frames.size() < max_frames;) {
        if (const Function* function = symbols.function_at(code)) {
            frames.push_back({function->name, symbols.place_at(code)});
            in_scope.emplace_back();
            for (const Variable& variable : function->variables)
                if (is_in_scope(variable, code, frames.back().place.line))
                    in_scope.back().emplace_back(&variable, frame);
        }
        code = reader.word_at(frame + 8).value_or(0) - 1;
        last = std::exchange(frame, reader.word_at(frame).value_or(0));
    }
    frames.emplace_back();
    in_scope.emplace_back();
    for (const Variable& variable : symbols.globals) in_scope.back().emplace_back(&variable, 0);

    for (const auto& [variable, frame] : std::views::join(in_scope)) reader.know(*variable, frame);
    for (std::size_t index = 0; index < frames.size(); ++index)
        for (const auto& [variable, frame] : in_scope[index])
            frames[index].variables.push_back(reader.read(*variable, frame));
    return frames;
}

nlohmann::ordered_json variables_json(const std::vector<StackFrame>& frames) {
    nlohmann::ordered_json all = nlohmann::ordered_json::object();
    for (const StackFrame& frame : std::views::reverse(frames))
        for (const Value& variable : frame.variables) all[variable.name] = json_of(variable);
    return all;
}

} // namespace glassbox::program
