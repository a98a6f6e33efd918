# cmake -DNAME=function -DINPUT=file -DOUTPUT=source.cpp -P embed.cmake
# Writes a function of gui/look/assets.hpp that gives the bytes of INPUT.
file(READ "${INPUT}" digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
file(WRITE "${OUTPUT}" "#include \"gui/look/assets.hpp\"
std::string_view glassbox::gui::assets::${NAME}() {
    static constexpr unsigned char bytes[] = {${bytes}};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}
")
