#include "program/dwarf/reader.hpp"

#include "program/packing.hpp"
#include "support/text.hpp"

#include <dwarf.h>
#include <libdwarf.h>

#include <algorithm>

namespace glassbox::program {
namespace {

/// Of nested blocks and types, and of links from one entry to another. It ends any cycle in damaged data.
constexpr int max_nesting = 64;

/// A debugging information entry. The library frees all that it hands out when the file is closed.
using Die = Dwarf_Die;

class DwarfReader {
public:
    DwarfReader(Dwarf_Debug file, Target target, std::string_view locations = {})
        : file_(file), symbols_{.target = target}, locations_(locations) {}

    Symbols read() {
        // A class may be whole in only one unit, so all are known before any variable is read.
        std::vector<Die> units;
        while (const Die unit = next_unit())
            if (read_lines(unit)) units.push_back(unit);
        std::vector<Die> definitions;
        for (const Die unit : units) collect(unit, definitions, 0);
        for (const Die die : definitions) {
            if (tag_of(die) == DW_TAG_subprogram) {
                read_function(die);
            } else if (std::optional<Variable> global = read_variable(die)) {
                symbols_.globals.push_back(*std::move(global));
            }
        }
        return std::move(symbols_);
    }

private:
    // Entries and their attributes. Each of these gives null or zero for what is missing.

    Die next_unit() {
        Die unit = nullptr;
        Dwarf_Unsigned wide = 0;
        Dwarf_Half half = 0;
        Dwarf_Sig8 signature{};
        const int status = dwarf_next_cu_header_e(file_, 1, &unit, &wide, &half, &wide, &half, &half, &half,
                                                  &signature, &wide, &wide, &half, &error_);
        return status == DW_DLV_OK ? unit : nullptr;
    }

    int tag_of(Die die) {
        Dwarf_Half tag = 0;
        if (die != nullptr) dwarf_tag(die, &tag, &error_);
        return tag;
    }

    std::vector<Die> children_of(Die parent) {
        std::vector<Die> children;
        Die child = nullptr;
        for (int status = dwarf_child(parent, &child, &error_); status == DW_DLV_OK;
             status = dwarf_siblingof_c(children.back(), &child, &error_))
            children.push_back(child);
        return children;
    }

    Dwarf_Attribute own_attribute(Die die, Dwarf_Half name) {
        Dwarf_Attribute found = nullptr;
        return die != nullptr && dwarf_attr(die, name, &found, &error_) == DW_DLV_OK ? found : nullptr;
    }

    Die target_of(Dwarf_Attribute link) {
        Dwarf_Off offset = 0;
        Die target = nullptr;
        if (link != nullptr && dwarf_global_formref(link, &offset, &error_) == DW_DLV_OK)
            dwarf_offdie_b(file_, offset, 1, &target, &error_);
        return target;
    }

    /// A definition leaves its name and its type to the declaration that it points at.
    Dwarf_Attribute attribute(Die die, Dwarf_Half name) {
        for (int links = 0; die != nullptr && links < max_nesting; ++links) {
            if (const Dwarf_Attribute found = own_attribute(die, name)) return found;
            const Dwarf_Attribute link = own_attribute(die, DW_AT_specification);
            die = target_of(link != nullptr ? link : own_attribute(die, DW_AT_abstract_origin));
        }
        return nullptr;
    }

    std::optional<std::uint64_t> number(Die die, Dwarf_Half name) {
        const Dwarf_Attribute found = attribute(die, name);
        Dwarf_Unsigned value = 0;
        Dwarf_Signed negative = 0;
        if (found == nullptr) return std::nullopt;
        if (dwarf_formudata(found, &value, &error_) == DW_DLV_OK) return value;
        if (dwarf_formsdata(found, &negative, &error_) == DW_DLV_OK) return negative;
        return std::nullopt;
    }

    std::string name_of(Die die) {
        const Dwarf_Attribute found = attribute(die, DW_AT_name);
        char* name = nullptr;
        return found != nullptr && dwarf_formstring(found, &name, &error_) == DW_DLV_OK
                   ? text::printable(name)
                   : "";
    }

    Dwarf_Off unit_of(Die die) {
        Dwarf_Off offset = 0;
        dwarf_CU_dieoffset_given_die(die, &offset, &error_);
        return offset;
    }

    /// Files are numbered from 1.
    static std::string file_name(const std::vector<std::string>& names, std::uint64_t number) {
        return number - 1 < names.size() ? names[static_cast<std::size_t>(number - 1)] : "";
    }

    bool is_students(Die die) {
        const std::vector<std::string>& names = files_[unit_of(die)];
        return !file_name(names, number(die, DW_AT_decl_file).value_or(0)).empty();
    }

    /// The local of WebAssembly that holds an address, if that is all that the expression says. The library
    /// does not know this operation.
    std::optional<std::uint32_t> local_in(Dwarf_Attribute expression) {
        constexpr std::size_t range_bytes = 8;
        Dwarf_Unsigned size = 0;
        Dwarf_Ptr start = nullptr;
        Dwarf_Off offset = 0;
        std::string_view bytes;
        if (expression == nullptr || symbols_.target != Target::Wasm32) return std::nullopt;
        if (dwarf_formexprloc(expression, &size, &start, &error_) == DW_DLV_OK) {
            bytes = {static_cast<const char*>(start), static_cast<std::size_t>(size)};
        } else if (dwarf_global_formref(expression, &offset, &error_) == DW_DLV_OK &&
                   offset + (3 * range_bytes) < locations_.size()) {
            // A list may open with a base address. Then come a range and the expression's length.
            bytes = locations_.substr(static_cast<std::size_t>(offset));
            bytes.remove_prefix((bytes.starts_with("\xff\xff\xff\xff") ? 2 * range_bytes : range_bytes) + 2);
        }
        if (!bytes.starts_with(std::string{static_cast<char>(DW_OP_WASM_location), 0})) return std::nullopt;
        std::uint32_t local = 0;
        unpack(bytes.substr(2), local);
        return local;
    }

    /// Understands the few forms that a compiler uses when it does not optimise.
    Formula formula_of(Dwarf_Attribute expression) {
        if (const std::optional<std::uint32_t> local = local_in(expression)) {
            if (locals_.size() == Call{}.locals.size()) return {};
            locals_.push_back(*local);
            return {{Operation::FramePlus, offsetof(Call, locals) + (8 * (locals_.size() - 1))},
                    {Operation::Load}};
        }
        Dwarf_Loc_Head_c list = nullptr;
        Dwarf_Unsigned count = 0;
        if (expression == nullptr || dwarf_get_loclist_c(expression, &list, &count, &error_) != DW_DLV_OK)
            return {};
        Dwarf_Locdesc_c entry = nullptr;
        Dwarf_Small small = 0;
        Dwarf_Unsigned wide = 0;
        Dwarf_Bool flag = 0;
        bool is_understood = count == 1 && dwarf_get_locdesc_entry_d(list, 0, &small, &wide, &wide, &flag,
                                                                     &wide, &wide, &count, &entry, &small,
                                                                     &wide, &wide, &error_) == DW_DLV_OK;
        Formula formula;
        for (Dwarf_Unsigned index = 0; is_understood && index < count; ++index) {
            Dwarf_Small code = 0;
            Dwarf_Unsigned operand = 0;
            dwarf_get_location_op_value_c(entry, index, &code, &operand, &wide, &wide, &wide, &error_);
            switch (code) {
            case DW_OP_addr: formula.push_back({Operation::Set, operand}); break;
            case DW_OP_fbreg:
                formula = frame_base_;
                formula.push_back({Operation::Add, operand});
                break;
            case DW_OP_breg6: formula.push_back({Operation::FramePlus, operand}); break;
            case DW_OP_plus_uconst: formula.push_back({Operation::Add, operand}); break;
            case DW_OP_deref: formula.push_back({Operation::Load}); break;
            case DW_OP_call_frame_cfa: formula.push_back({Operation::FramePlus, 16}); break;
            case DW_OP_reg6: formula.push_back({Operation::FramePlus, 0}); break;
            default:
                const auto found = std::ranges::find(logged_registers, code - DW_OP_breg0);
                is_understood = found != logged_registers.end();
                formula.push_back(
                    {Operation::Register, static_cast<std::uint64_t>(found - logged_registers.begin())});
                formula.push_back({Operation::Add, operand});
            }
        }
        dwarf_dealloc_loc_head_c(list);
        return is_understood ? formula : Formula{};
    }

    std::vector<CodeRange> ranges_of(Die die) {
        Dwarf_Addr low = 0;
        if (dwarf_lowpc(die, &low, &error_) == DW_DLV_OK)
            return {{low, low + number(die, DW_AT_high_pc).value_or(0)}};
        const Dwarf_Attribute link = own_attribute(die, DW_AT_ranges);
        Dwarf_Off offset = 0;
        Dwarf_Ranges* list = nullptr;
        Dwarf_Signed count = 0;
        Die unit = nullptr;
        if (link == nullptr || dwarf_global_formref(link, &offset, &error_) != DW_DLV_OK ||
            dwarf_get_ranges_b(file_, offset, die, nullptr, &list, &count, nullptr, &error_) != DW_DLV_OK)
            return {};
        if (dwarf_offdie_b(file_, unit_of(die), 1, &unit, &error_) == DW_DLV_OK)
            dwarf_lowpc(unit, &low, &error_);
        std::vector<CodeRange> ranges;
        for (const Dwarf_Ranges& range : std::span(list, list + count))
            if (range.dwr_type == DW_RANGES_ENTRY)
                ranges.emplace_back(low + range.dwr_addr1, low + range.dwr_addr2);
        dwarf_dealloc_ranges(file_, list, count);
        return ranges;
    }

    // Lines, functions and variables.

    /// False for a unit with none of the student's files, such as a sanitizer's.
    bool read_lines(Die unit) {
        char** paths = nullptr;
        Dwarf_Signed count = 0;
        if (name_of(unit).starts_with("..") || dwarf_srcfiles(unit, &paths, &count, &error_) != DW_DLV_OK)
            return false;
        std::vector<std::string>& names = files_[unit_of(unit)];
        for (const files::Path path : std::span(paths, paths + count))
            names.push_back(path.is_relative() ? path.lexically_normal().generic_string() : "");

        Dwarf_Line_Context table = nullptr;
        Dwarf_Unsigned version = 0;
        Dwarf_Small tables = 0;
        Dwarf_Line* rows = nullptr;
        if (std::ranges::all_of(names, &std::string::empty) ||
            dwarf_srclines_b(unit, &version, &tables, &table, &error_) != DW_DLV_OK)
            return false;
        if (dwarf_srclines_from_linecontext(table, &rows, &count, &error_) != DW_DLV_OK) count = 0;
        for (const Dwarf_Line row : std::span(rows, rows + count)) {
            Dwarf_Addr address = 0;
            Dwarf_Unsigned line = 0;
            Dwarf_Unsigned file = 0;
            Dwarf_Bool is_end = 0;
            dwarf_lineaddr(row, &address, &error_);
            dwarf_lineno(row, &line, &error_);
            dwarf_line_srcfileno(row, &file, &error_);
            dwarf_lineendsequence(row, &is_end, &error_);
            if (is_end != 0) continue;
            const std::string name = file_name(names, file);
            symbols_.lines[address] = name.empty() ? Place{} : Place{name, static_cast<int>(line)};
        }
        dwarf_srclines_dealloc_b(table);
        return true;
    }

    /// Finds the student's functions and global variables, and notes their classes.
    void collect(Die parent, std::vector<Die>& definitions, int depth, bool is_local = false) {
        for (const Die die : children_of(parent)) {
            const int tag = tag_of(die);
            const bool is_class = tag == DW_TAG_class_type || tag == DW_TAG_structure_type;
            const bool is_definition = tag == DW_TAG_subprogram || (tag == DW_TAG_variable && !is_local);
            const bool is_scope =
                tag == DW_TAG_lexical_block || (tag == DW_TAG_namespace && name_of(die) != "std");
            if (!is_scope && !((is_class || is_definition) && is_students(die))) continue;
            if (is_definition) definitions.push_back(die);
            if (is_class && own_attribute(die, DW_AT_declaration) == nullptr)
                classes_.emplace(name_of(die), die);
            if (depth < max_nesting)
                collect(die, definitions, depth + 1, is_local || tag == DW_TAG_subprogram);
        }
    }

    void read_function(Die die) {
        const std::vector<CodeRange> code = ranges_of(die);
        // Each unit describes an inline function, and the linker keeps one copy of its code.
        if (code.size() != 1 || code[0].first == 0 || symbols_.functions.contains(code[0].first)) return;
        frame_base_ = formula_of(own_attribute(die, DW_AT_frame_base));
        Function function{name_of(die), code[0].second};
        read_block(die, {}, function, 0);
        function.locals = std::exchange(locals_, {});
        symbols_.functions[code[0].first] = std::move(function);
    }

    void read_block(Die block, const std::vector<CodeRange>& scope, Function& function, int depth) {
        const std::vector<Die> children = children_of(block);
        for (const Die die : children) {
            const int tag = tag_of(die);
            if (tag != DW_TAG_variable && tag != DW_TAG_formal_parameter) continue;
            std::optional<Variable> variable = read_variable(die);
            if (!variable) continue;
            if (tag == DW_TAG_formal_parameter) variable->line = 0;
            variable->scope = scope;
            function.variables.push_back(*std::move(variable));
        }
        for (const Die die : children)
            if (tag_of(die) == DW_TAG_lexical_block && depth < max_nesting)
                read_block(die, ranges_of(die), function, depth + 1);
    }

    std::optional<Variable> read_variable(Die die) {
        const std::string name = name_of(die);
        const Dwarf_Attribute location = own_attribute(die, DW_AT_location);
        if (location == nullptr || name.empty() || name.starts_with("__")) return std::nullopt;
        TypeIndex type = type_of(die, 0);
        if (name == "this") {
            symbols_.types.push_back(symbols_.types[type]);
            symbols_.types.back().leads_to_one = true;
            type = symbols_.types.size() - 1;
        }
        return Variable{.name = name,
                        .type = type,
                        .address = formula_of(location),
                        .line = static_cast<int>(number(die, DW_AT_decl_line).value_or(0))};
    }

    // Types.

    /// The type that `user` names, past any typedef or qualifier.
    TypeIndex type_of(Die user, int depth) {
        const Die die = target_of(attribute(user, DW_AT_type));
        const int tag = tag_of(die);
        if (die == nullptr || depth > max_nesting) return 0;
        if (tag == DW_TAG_typedef || tag == DW_TAG_const_type || tag == DW_TAG_volatile_type ||
            tag == DW_TAG_restrict_type)
            return type_of(die, depth + 1);

        // The index is given out first, because a type may lead to itself.
        Dwarf_Off offset = 0;
        dwarf_dieoffset(die, &offset, &error_);
        const auto [known, is_new] = types_.emplace(offset, symbols_.types.size());
        if (!is_new) return known->second;
        symbols_.types.emplace_back();
        Type type = read_type(die, depth + 1);
        symbols_.types[known->second] = std::move(type);
        return known->second;
    }

    Type read_type(Die die, int depth) {
        Type type{.name = name_of(die), .size = number(die, DW_AT_byte_size).value_or(0)};
        switch (tag_of(die)) {
        case DW_TAG_base_type:
            type.kind = kind_of_encoding(number(die, DW_AT_encoding).value_or(0));
            return type;
        case DW_TAG_pointer_type:
        case DW_TAG_reference_type:
        case DW_TAG_rvalue_reference_type:
            return {.kind = Type::Pointer,
                    .size = symbols_.pointer_size(),
                    .element = type_of(die, depth),
                    .leads_to_one = tag_of(die) != DW_TAG_pointer_type ||
                                    own_attribute(target_of(own_attribute(die, DW_AT_type)),
                                                  DW_AT_containing_type) != nullptr};
        case DW_TAG_enumeration_type:
            type.kind = Type::Signed;
            for (const Die value : children_of(die))
                type.enumerators.emplace(number(value, DW_AT_const_value).value_or(0), name_of(value));
            return type;
        case DW_TAG_array_type: return read_array(children_of(die), type_of(die, depth));
        case DW_TAG_class_type:
        case DW_TAG_structure_type:
        case DW_TAG_union_type: return read_class(die, std::move(type), depth);
        default: return type;
        }
    }

    static Type::Kind kind_of_encoding(std::uint64_t encoding) {
        switch (encoding) {
        case DW_ATE_boolean: return Type::Boolean;
        case DW_ATE_float: return Type::Float;
        case DW_ATE_signed: return Type::Signed;
        case DW_ATE_signed_char: return Type::Character;
        default: return Type::Unsigned;
        }
    }

    /// A length may be a number, a formula, or a variable that holds it.
    Formula bound_of(Die dimension, Dwarf_Half name) {
        if (const std::optional<std::uint64_t> fixed = number(dimension, name))
            return {{Operation::Set, *fixed}};
        const Die holder = target_of(own_attribute(dimension, name));
        Formula formula = formula_of(holder != nullptr ? own_attribute(holder, DW_AT_location)
                                                       : own_attribute(dimension, name));
        if (holder != nullptr && !formula.empty()) formula.push_back({Operation::Load});
        return formula;
    }

    Type read_array(std::vector<Die> dimensions, TypeIndex element) {
        for (Type array; !dimensions.empty(); dimensions.pop_back()) {
            array = {.kind = Type::Array,
                     .element = element,
                     .length = bound_of(dimensions.back(), DW_AT_upper_bound)};
            if (!array.length.empty()) array.length.push_back({Operation::Add, 1});
            if (array.length.empty()) array.length = bound_of(dimensions.back(), DW_AT_count);
            if (dimensions.size() == 1) return array;
            element = symbols_.types.size();
            symbols_.types.push_back(array);
        }
        return {};
    }

    /// Of the library's classes it knows the commonest, as libstdc++ and libc++ lay them out.
    Type read_class(Die die, Type type, int depth) {
        if (const auto whole = classes_.find(type.name);
            own_attribute(die, DW_AT_declaration) != nullptr && whole != classes_.end())
            die = whole->second;
        const std::vector<Die> children = children_of(die);
        const auto parameter = std::ranges::find(children, DW_TAG_template_type_parameter,
                                                 [this](Die child) { return tag_of(child); });
        if (!is_students(die) && !text::opens_with(type.name, {"array<", "pair<"})) {
            const bool is_wasm = symbols_.target == Target::Wasm32;
            if (type.name.starts_with("basic_string<char,"))
                return {.kind = Type::String, .size = is_wasm ? 12U : 32U};
            if (type.name.starts_with("vector<bool,"))
                return {.kind = Type::Bits, .size = is_wasm ? 12U : 40U};
            if (parameter != children.end() && type.name.starts_with("vector<"))
                return {.kind = Type::Vector,
                        .size = 3 * symbols_.pointer_size(),
                        .element = type_of(*parameter, depth)};
            if (parameter != children.end() && text::opens_with(type.name, {"unique_ptr<", "shared_ptr<"}))
                return {.kind = Type::Pointer,
                        .size = type.size,
                        .element = type_of(*parameter, depth),
                        .leads_to_one = true};
            type.name.resize(std::min(type.name.find('<'), type.name.size()));
            return type;
        }
        type.kind = Type::Record;
        type.size = number(die, DW_AT_byte_size).value_or(0);
        for (const Die child : children) {
            const bool is_data = tag_of(child) == DW_TAG_member &&
                                 own_attribute(child, DW_AT_declaration) == nullptr &&
                                 own_attribute(child, DW_AT_artificial) == nullptr;
            const std::optional<std::uint64_t> offset = number(child, DW_AT_data_member_location);
            if (is_data || (tag_of(child) == DW_TAG_inheritance && offset))
                type.members.push_back(
                    {name_of(child),
                     own_attribute(child, DW_AT_bit_size) == nullptr ? type_of(child, depth) : 0,
                     offset.value_or(0)});
        }
        return type.name.starts_with("array<") && type.members.size() == 1
                   ? symbols_.types[type.members[0].type]
                   : type;
    }

    Dwarf_Debug file_;
    Dwarf_Error error_ = nullptr;
    Symbols symbols_;
    std::map<Dwarf_Off, std::vector<std::string>> files_; ///< Of each unit. A library's has an empty name.
    std::map<std::string, Die> classes_;
    std::map<Dwarf_Off, TypeIndex> types_;
    std::string_view locations_; ///< The section .debug_loc.
    // These two are of the current function.
    Formula frame_base_;
    std::vector<std::uint32_t> locals_;
};

} // namespace

std::optional<Symbols> read_dwarf(const files::Path& executable) {
    Dwarf_Debug file = nullptr;
    Dwarf_Error error = nullptr;
    if (dwarf_init_path(executable.c_str(), nullptr, 0, DW_GROUPNUMBER_ANY, nullptr, nullptr, &file,
                        &error) != DW_DLV_OK) {
        if (error != nullptr) dwarf_dealloc_error(file, error);
        return std::nullopt;
    }
    Symbols symbols = DwarfReader(file, Target::Linux64).read();
    dwarf_finish(file);
    return symbols;
}

std::optional<Symbols> read_dwarf(std::span<const Section> sections) {
    using Sections = std::vector<Section>;
    Sections all(1); // The library passes over the first, as in ELF.
    all.insert(all.end(), sections.begin(), sections.end());
    const auto four_bytes = [](void*) -> Dwarf_Small { return 4; };
    const Dwarf_Obj_Access_Methods_a methods{
        .om_get_section_info =
            [](void* object, Dwarf_Unsigned index, Dwarf_Obj_Access_Section_a* info, int*) {
                const Section& section = static_cast<Sections*>(object)->at(static_cast<std::size_t>(index));
                *info = {.as_name = section.name.c_str(), .as_size = section.bytes.size()};
                return DW_DLV_OK;
            },
        .om_get_byte_order = [](void*) -> Dwarf_Small { return DW_END_little; },
        .om_get_length_size = four_bytes,
        .om_get_pointer_size = four_bytes,
        .om_get_filesize = [](void*) -> Dwarf_Unsigned { return UINT32_MAX; },
        .om_get_section_count = [](void* object) -> Dwarf_Unsigned {
            return static_cast<Sections*>(object)->size();
        },
        .om_load_section =
            [](void* object, Dwarf_Unsigned index, Dwarf_Small** bytes, int*) {
                const Section& section = static_cast<Sections*>(object)->at(static_cast<std::size_t>(index));
                *bytes = reinterpret_cast<Dwarf_Small*>(const_cast<char*>(section.bytes.data()));
                return DW_DLV_OK;
            }};
    Dwarf_Obj_Access_Interface_a access{&all, &methods};
    Dwarf_Debug file = nullptr;
    Dwarf_Error error = nullptr;
    if (dwarf_object_init_b(&access, nullptr, nullptr, DW_GROUPNUMBER_ANY, &file, &error) != DW_DLV_OK)
        return std::nullopt;
    const auto locations = std::ranges::find(all, ".debug_loc", &Section::name);
    Symbols symbols =
        DwarfReader(file, Target::Wasm32, locations == all.end() ? "" : locations->bytes).read();
    dwarf_object_finish(file);
    return symbols;
}

} // namespace glassbox::program
