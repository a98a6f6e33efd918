# The compiler's file, which stands beside the page: Clang and LLD with their system root, the runtime that is linked
# into students' programs, and the worker that uses them. It is put together in `contents`.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(scratch "${PROJECT_BINARY_DIR}/compiler")
set(contents "${scratch}/contents")
set(packages "${scratch}/node_modules")
set(compiler_stamp "${scratch}/stamp.js")
set(core "${PROJECT_SOURCE_DIR}/core")
file(MAKE_DIRECTORY "${contents}/usr/glassbox")

set(lists "${PROJECT_SOURCE_DIR}/third_party/package.json" "${PROJECT_SOURCE_DIR}/third_party/package-lock.json")
add_custom_command(OUTPUT "${contents}/llvm.wasm" DEPENDS ${lists} WORKING_DIRECTORY "${contents}/usr" VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy ${lists} "${scratch}"
    COMMAND npm ci --prefix "${scratch}" --silent --no-audit --no-fund --ignore-scripts
    COMMAND "${CMAKE_COMMAND}" -E tar xf "${packages}/@yowasp/clang/gen/llvm-resources.tar"
    COMMAND "${CMAKE_COMMAND}" -E copy "${packages}/@yowasp/clang/gen/llvm.core.wasm" "${contents}/llvm.wasm")

# add_runtime(SOURCE FLAG...): compiles it for that system root, with the Clang that comes with Emscripten.
function(add_runtime source)
    cmake_path(GET source STEM name)
    set(object "${contents}/usr/glassbox/${name}.o")
    add_custom_command(OUTPUT "${object}" DEPENDS "${source}" "${contents}/llvm.wasm" DEPFILE "${scratch}/${name}.d" VERBATIM
        COMMAND clang --no-default-config --target=wasm32-wasip1 "--sysroot=${contents}/usr" -O2 -DNDEBUG -fwasm-exceptions
                "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=." "-ffile-prefix-map=${EMSCRIPTEN_ROOT_PATH}=."
                ${ARGN} -MMD -MF "${scratch}/${name}.d" -c "${source}" -o "${object}")
    set(runtime ${runtime} "${object}" PARENT_SCOPE)
endfunction()

foreach(source IN ITEMS web/inside/runtime web/inside/sanitizer inside/chance)
    add_runtime("${core}/program/${source}.cpp" -std=c++23 -Wall -Wextra "-I${core}" -D_GNU_SOURCE
        -D_WASI_EMULATED_PROCESS_CLOCKS -W$<$<NOT:$<BOOL:${GLASSBOX_WERROR}>>:no->error)
endforeach()
# That system root has no exceptions, so they come from Emscripten's source of the same libraries.
set(libraries "${EMSCRIPTEN_ROOT_PATH}/system/lib")
set(flags -w -D__WASM_EXCEPTIONS__ "-I${libraries}/libunwind/include" "-I${libraries}/libcxx/src")
foreach(source IN ITEMS cxa_exception cxa_personality)
    add_runtime("${libraries}/libcxxabi/src/${source}.cpp" ${flags} -std=c++23 "-I${libraries}/libcxxabi/include"
        -D_LIBCXXABI_BUILDING_LIBRARY -D_LIBCPP_BUILDING_LIBRARY)
endforeach()
add_runtime("${libraries}/libunwind/src/Unwind-wasm.c" ${flags} -D_LIBUNWIND_HIDE_SYMBOLS -fdeclspec)

add_executable(worker_module worker_main.cpp)
glassbox_configure(worker_module)
target_include_directories(worker_module PRIVATE .)
target_link_libraries(worker_module PRIVATE glassbox_program_web glassbox_whole_core)
target_link_options(worker_module PRIVATE --no-entry -lembind -sMODULARIZE -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -Wno-version-check -sASYNCIFY "-sASYNCIFY_REMOVE=dwarf_*,_dwarf_*")

set(module "$<TARGET_FILE_DIR:worker_module>/worker_module")
set(output "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/glassbox-compiler")
file(GLOB_RECURSE headers "${core}/program/web/inside/include/*")
add_custom_command(OUTPUT "${compiler_stamp}" "${output}.bin" "${output}-licences.txt" VERBATIM
    DEPENDS worker_module ${runtime} ${headers} "${here}/worker.js" "${here}/wasi.js" "${here}/pack.mjs"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${core}/program/web/inside/include" "${contents}/usr/glassbox/include"
    COMMAND "${CMAKE_COMMAND}" -E copy "${module}.wasm" "${contents}/worker.wasm"
    COMMAND "${CMAKE_COMMAND}" -E env "NODE_PATH=${packages}" "${packages}/.bin/esbuild" "${here}/worker.js" --bundle
            --minify-whitespace --log-level=warning "--alias:worker_module=${module}.js" "--outfile=${contents}/worker.js"
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${here}/pack.mjs" "${output}.bin" "${compiler_stamp}" "${contents}"
    COMMAND "${CMAKE_COMMAND}" -E cat "${GLASSBOX_LICENCES}" "${GLASSBOX_DWARF_LICENCE}"
            "${packages}/@bjorn3/browser_wasi_shim/LICENSE-MIT" > "${output}-licences.txt")
