#include "hosts/desktop/opengl.hpp"

#include <GLFW/glfw3.h>

#ifdef GLASSBOX_HAS_GLAD
#include <glad/glad.h>
#endif

namespace glassbox::desktop {

#ifdef GLASSBOX_HAS_GLAD

bool load_opengl() {
    return gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress)) != 0;
}

void clear_screen(ImVec4 colour) {
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

#else // glad is generated code, with no source to fetch, and two functions are soon looked up.

namespace {

void (*set_clear_colour)(float, float, float, float) = nullptr;
void (*clear)(unsigned) = nullptr;

} // namespace

bool load_opengl() {
    set_clear_colour = reinterpret_cast<decltype(set_clear_colour)>(glfwGetProcAddress("glClearColor"));
    clear = reinterpret_cast<decltype(clear)>(glfwGetProcAddress("glClear"));
    return set_clear_colour != nullptr && clear != nullptr;
}

void clear_screen(ImVec4 colour) {
    constexpr unsigned colour_buffer = 0x4000;
    set_clear_colour(colour.x, colour.y, colour.z, 1);
    clear(colour_buffer);
}

#endif

} // namespace glassbox::desktop
