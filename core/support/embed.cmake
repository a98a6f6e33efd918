# cmake -DHEADER=header -DNAME=function -DINPUT=file -DOUTPUT=source.cpp -P embed.cmake
# Writes the function, declared in HEADER, that gives the bytes of INPUT.
file(READ "${INPUT}" digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
file(WRITE "${OUTPUT}" "#include \"${HEADER}\"
std::string_view glassbox::${NAME}() {
    static constexpr unsigned char bytes[] = {${bytes}};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}
")
