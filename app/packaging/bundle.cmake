# Runs at install time: copies the environment's libraries that the program needs, and their licences.
# install.cmake sets the variables.
cmake_policy(VERSION 3.25)
if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW)
endif()

# Dear ImGui's library links SDL 2, which loads SDL 3 by name as it starts.
set(loaded_by_name "${environment}/lib/libSDL3.so.0")
# OpenGL, and the X libraries that its driver shares with the program, must be the system's.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${built_program}" LIBRARIES "${loaded_by_name}"
     RESOLVED_DEPENDENCIES_VAR libraries PRE_EXCLUDE_REGEXES "^lib(GL|OpenGL|EGL|X|xcb)")

foreach(library IN LISTS libraries loaded_by_name)
    cmake_path(IS_PREFIX environment "${library}" NORMALIZE is_ours)
    if(is_ours)
        cmake_path(GET library FILENAME name)
        file(REAL_PATH "${library}" contents)
        file(INSTALL "${contents}" DESTINATION "${CMAKE_INSTALL_PREFIX}/${library_folder}" RENAME "${name}")
    endif()
endforeach()

# An installed program must not search the build environment.
foreach(program IN ITEMS glassbox glassbox-window)
    file(RPATH_SET FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${program_folder}/${program}" NEW_RPATH "${run_path}")
endforeach()

set(licences "${environment}/share/licenses")
foreach(package IN ITEMS cli11 font-ttf-source-code-pro font-ttf-ubuntu glad glfw imgui libdwarf libhwy
                         libiconv libvulkan-loader libzlib miniz nlohmann_json pugixml sdl2 sdl3 simdutf zstd)
    file(INSTALL "${licences}/${package}.conda/" DESTINATION "${CMAKE_INSTALL_PREFIX}/${licence_folder}/${package}")
endforeach()
file(INSTALL "${licences}/libstdc++/" DESTINATION "${CMAKE_INSTALL_PREFIX}/${licence_folder}/gcc")
# The runtime's package holds only the exception. The licence itself comes with the linker.
file(INSTALL "${licences}/binutils_impl_linux-64.conda/COPYING3" DESTINATION "${CMAKE_INSTALL_PREFIX}/${licence_folder}/gcc")

# The GPL asks for a pointer to the source of the very version that is shipped.
file(GLOB runtime_packages RELATIVE "${environment}/conda-meta" "${environment}/conda-meta/libstdcxx-[0-9]*.json")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" gcc_version "${runtime_packages}")
file(WRITE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${licence_folder}/gcc/SOURCE.txt"
     "libstdc++ and libgcc are part of GCC ${gcc_version}, as conda-forge builds it.\n"
     "Source: https://ftp.gnu.org/gnu/gcc/gcc-${gcc_version}/\n"
     "Build recipe and patches: https://github.com/conda-forge/ctng-compilers-feedstock\n")
