// Preloaded into a program, prints one byte when its first frame is on the screen.
#include <dlfcn.h>
#include <unistd.h>

#include <utility>

// NOLINTNEXTLINE(readability-identifier-naming): it stands in for GLFW's function.
extern "C" void glfwSwapBuffers(void* window) {
    static bool reported = false;
    reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "glfwSwapBuffers"))(window);
    if (!std::exchange(reported, true) && write(STDOUT_FILENO, "!", 1) != 1) _exit(1);
}
