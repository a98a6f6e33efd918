#include "hosts/desktop/gl_window.hpp"

#include "gui/widgets/theme.hpp"
#include "hosts/system.hpp"
#include "support/text.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#ifdef GLASSBOX_HAS_GLAD
#include <glad/glad.h>
#endif

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace glassbox::desktop {
namespace {

// The little OpenGL that Glassbox calls itself. Dear ImGui loads what it needs on its own.

#ifdef GLASSBOX_HAS_GLAD

bool load_opengl() {
    return gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress)) != 0;
}

#else // A port has no glad, which is generated code. It looks each function up as it is called.

bool load_opengl() {
    return glfwGetProcAddress("glBlitFramebuffer") != nullptr;
}

template <class... Argument>
struct GlFunction {
    const char* name;

    void operator()(Argument... arguments) const {
        reinterpret_cast<void (*)(Argument...)>(glfwGetProcAddress(name))(arguments...);
    }
};

// NOLINTBEGIN(readability-identifier-naming): these are OpenGL's names.
constexpr unsigned GL_NEAREST = 0x2600;
constexpr unsigned GL_COLOR_BUFFER_BIT = 0x4000;
constexpr unsigned GL_RGBA8 = 0x8058;
constexpr unsigned GL_DRAW_FRAMEBUFFER = 0x8CA9;
constexpr unsigned GL_COLOR_ATTACHMENT0 = 0x8CE0;
constexpr unsigned GL_FRAMEBUFFER = 0x8D40;
constexpr unsigned GL_RENDERBUFFER = 0x8D41;
constexpr GlFunction<int, unsigned*> glGenFramebuffers{"glGenFramebuffers"};
constexpr GlFunction<int, unsigned*> glGenRenderbuffers{"glGenRenderbuffers"};
constexpr GlFunction<unsigned, unsigned> glBindFramebuffer{"glBindFramebuffer"};
constexpr GlFunction<unsigned, unsigned> glBindRenderbuffer{"glBindRenderbuffer"};
constexpr GlFunction<unsigned, unsigned, int, int> glRenderbufferStorage{"glRenderbufferStorage"};
constexpr GlFunction<unsigned, unsigned, unsigned, unsigned> glFramebufferRenderbuffer{
    "glFramebufferRenderbuffer"};
constexpr GlFunction<int, int, int, int, int, int, int, int, unsigned, unsigned> glBlitFramebuffer{
    "glBlitFramebuffer"};
// NOLINTEND(readability-identifier-naming)

#endif

std::unexpected<Error> failure(std::string_view what) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    return refuse(detail == nullptr ? std::string(what)
                                    : text::format("{} ({})", what, text::printable(detail)));
}

Expected<void> start_glfw() {
    if (!platform::has_display()) return refuse("there is no display");
    // Left to choose, GLFW tries Wayland first, which complains on standard error where there is none.
    // X11 goes first here because every desktop gives its windows a frame.
    if (glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        if (!platform::environment("DISPLAY").empty() && glfwInit() == GLFW_TRUE) return {};
        if (platform::environment("WAYLAND_DISPLAY").empty()) return failure("cannot open the display");
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_WAYLAND);
    }
    if (glfwInit() == GLFW_TRUE) return {};
    return failure("cannot open the display");
}

// The icon is packaging/glassbox.svg, painted shape over shape so that no image library is needed.

using gui::rgb;

constexpr float picture_size = 128;
constexpr ImVec2 middle{64, 64};
constexpr std::array<ImVec2, 6> corners{{{64, 16}, {106, 40}, {106, 88}, {64, 112}, {22, 88}, {22, 40}}};

float distance(ImVec2 from, ImVec2 to) {
    return std::sqrt(ImLengthSqr(to - from));
}

/// `pixel` is the width of one pixel. Edges fade over that distance.
ImU32 colour_at(ImVec2 point, float pixel) {
    const auto cover = [pixel](float outside) { return std::clamp(0.5F - (outside / pixel), 0.0F, 1.0F); };
    ImVec4 colour = ImGui::ColorConvertU32ToFloat4(rgb(0x171c27));
    const auto paint = [&](unsigned hex, float opacity) {
        colour = ImLerp(colour, ImGui::ColorConvertU32ToFloat4(rgb(hex)), opacity);
    };

    float to_edges = picture_size;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const ImVec2 corner = corners.at(index);
        const ImVec2 next = corners.at((index + 1) % corners.size());
        if (ImTriangleContainsPoint(middle, corner, next, point)) paint(0x23425e, 1);
        to_edges = std::min(to_edges, distance(point, ImLineClosestPoint(corner, next, point)));
        if (index % 2 == 1)
            to_edges = std::min(to_edges, distance(point, ImLineClosestPoint(corner, middle, point)));
    }
    paint(0xff7a70, cover(distance(point, {43, 76}) - 12));
    paint(0x63d67d, cover(distance(point, {85, 76}) - 12));
    paint(0xffdd55, cover(distance(point, {64, 40}) - 12));
    paint(0x6fcdff, cover(to_edges - 2.5F));
    colour.w = cover(distance(point, ImClamp(point, {30, 30}, {98, 98})) - 26); // The rounded tile.
    return ImGui::ColorConvertFloat4ToU32(colour);
}

// The window's size and place.

constexpr int least_width = 480;
constexpr int least_height = 360;

/// Gives the monitor's free area in the units of a window's size, or 0 by 0 if it is unknown.
ImVec2 room_on(GLFWmonitor* monitor) {
    int width = 0;
    int height = 0;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
    const ImVec2 area{static_cast<float>(width), static_cast<float>(height)};
    if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) return area;

    // Wayland sizes a window in scaled units, but gives the whole screen, panels and all, in pixels.
    constexpr float clear_of_panels = 0.9F;
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return area * (clear_of_panels / std::max(scale, 1.0F));
}

/// Windows places a window as it is made, before it has its size, and leaves its frame out of that size.
void put_in_middle(GLFWwindow* window) {
    int x = 0;
    int y = 0;
    int room_across = 0;
    int room_down = 0;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(monitor, &x, &y, &room_across, &room_down);
    int title_bar = 0;
    glfwGetWindowFrameSize(window, nullptr, &title_bar, nullptr, nullptr);
    if (room_down <= title_bar) return;
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window, &width, &height);
    height = std::min(height, room_down - title_bar);
    glfwSetWindowSize(window, width, height);
    glfwSetWindowPos(window, x + ((room_across - width) / 2), y + ((room_down + title_bar - height) / 2));
}

GLFWmonitor* monitor_at(int x, int y) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, static_cast<std::size_t>(count))) {
        int left = 0;
        int top = 0;
        int width = 0;
        int height = 0;
        glfwGetMonitorWorkarea(monitor, &left, &top, &width, &height);
        if (x >= left && x < left + width && y >= top && y < top + height) return monitor;
    }
    return glfwGetPrimaryMonitor();
}

} // namespace

void CloseWindow::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
    glfwTerminate();
}

Expected<GlWindow> open_window(const char* title) {
    if (const Expected<void> started = start_glfw(); !started) return std::unexpected(started.error());
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    for (const int hint : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME, GLFW_WAYLAND_APP_ID})
        glfwWindowHintString(hint, "glassbox");

    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GlWindow window(glfwCreateWindow(640, 480, title, nullptr, nullptr));
    if (!window) {
        const std::unexpected<Error> cause = failure("OpenGL 3.3 is not available");
        glfwTerminate();
        return cause;
    }
    glfwMakeContextCurrent(window.get());
    if (!load_opengl()) return failure("OpenGL 3.3 could not be loaded");
    glfwSwapInterval(1);
    return window;
}

float monitor_scale(GLFWwindow* window) {
    return std::clamp(ImGui_ImplGlfw_GetContentScaleForWindow(window), 0.5F, 4.0F);
}

Backends::Backends(GLFWwindow* window) : window_(window) {
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    glGenFramebuffers(1, &framebuffer_);
    glGenRenderbuffers(1, &picture_);
}

Backends::~Backends() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
}

void Backends::begin_frame() const {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
}

void Backends::present(bool is_exposed) {
    ImDrawData& frame = *ImGui::GetDrawData();
    // Mesa's software renderer takes 40 ms to prepare its first copy, which the first frame need not wait
    // for.
    if (ImGui::GetFrameCount() == 1) {
        ImGui_ImplOpenGL3_RenderDrawData(&frame);
        return glfwSwapBuffers(window_);
    }
    if (!damage_.clip_to_changes(frame) && !is_exposed) return;

    const ImVec2 size = frame.DisplaySize * frame.FramebufferScale;
    const auto width = static_cast<int>(size.x);
    const auto height = static_cast<int>(size.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    if (std::exchange(picture_size_, size) != size) {
        glBindRenderbuffer(GL_RENDERBUFFER, picture_);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, picture_);
    }
    ImGui_ImplOpenGL3_RenderDrawData(&frame);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glfwSwapBuffers(window_);
}

void set_icon(GLFWwindow* window) {
    if (glfwGetPlatform() != GLFW_PLATFORM_X11) return;
    constexpr int size = 64;
    constexpr float pixel = picture_size / size;
    std::vector<ImU32> pixels;
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x)
            pixels.push_back(
                colour_at(ImVec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * pixel, pixel));
    const GLFWimage image{
        .width = size, .height = size, .pixels = reinterpret_cast<unsigned char*>(pixels.data())};
    glfwSetWindowIcon(window, 1, &image);
}

void FullScreen::set(GLFWwindow* window, bool is_wanted) {
    if (!is_wanted) return glfwSetWindowMonitor(window, nullptr, x_, y_, width_, height_, GLFW_DONT_CARE);
    // Wayland does not tell where a window is.
    if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) glfwGetWindowPos(window, &x_, &y_);
    glfwGetWindowSize(window, &width_, &height_);
    GLFWmonitor* monitor = monitor_at(x_ + (width_ / 2), y_ + (height_ / 2));
    const GLFWvidmode* mode = monitor == nullptr ? nullptr : glfwGetVideoMode(monitor);
    if (mode == nullptr) return;
    // It must stay on the projector while the teacher uses another screen.
    glfwSetWindowAttrib(window, GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void show_window(GLFWwindow* window, const gui::WindowShape& last) {
    constexpr ImVec2 usual_size{1440, 860};
    ImVec2 size = usual_size;
    ImVec2 room = usual_size;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        size *= std::max(ImGui_ImplGlfw_GetContentScaleForMonitor(monitor), 1.0F);
        if (const ImVec2 known = room_on(monitor); known.x > 0 && known.y > 0) room = known;
    }
    if (last.width > 0 && last.height > 0)
        size = {static_cast<float>(last.width), static_cast<float>(last.height)};
    glfwSetWindowSize(window, std::max(static_cast<int>(std::min(size.x, room.x)), least_width),
                      std::max(static_cast<int>(std::min(size.y, room.y)), least_height));
    glfwSetWindowSizeLimits(window, least_width, least_height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    if (glfwGetPlatform() == GLFW_PLATFORM_WIN32) put_in_middle(window);
    if (last.maximised) glfwMaximizeWindow(window);
    glfwShowWindow(window);
}

void ShapeRecorder::record(GLFWwindow* window, gui::WindowShape& shape) {
    if (glfwGetWindowMonitor(window) != nullptr) return;
    gui::WindowShape now{.maximised = glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_TRUE};
    glfwGetWindowSize(window, &now.width, &now.height);
    if (!now.maximised) {
        if (now.width != shape.width || now.height != shape.height) {
            before_resize_ = shape;
            resized_at_ = glfwGetTime();
        }
        shape = now;
        return;
    }
    // A window manager may resize the window first, and only then say that it is maximised.
    constexpr double same_gesture = 0.3;
    if (!shape.maximised && before_resize_.width > 0 && glfwGetTime() - resized_at_ < same_gesture)
        shape = before_resize_;
    shape.maximised = true;
}

} // namespace glassbox::desktop
