// Turns Ctrl+C and the closing of the console into an orderly close, so that the games are saved.
#include "hosts/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <atomic>
#include <stop_token>

namespace glassbox::platform {
namespace {

std::atomic<bool> caught = false;
HANDLE doorbell = nullptr;

/// Windows calls this on a thread of its own.
BOOL WINAPI on_request(DWORD request) {
    if (caught.exchange(true)) return FALSE;
    SetEvent(doorbell);
    // Ends a read that is waiting, and lets every later one find the end of input.
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);
    _dup2(_open("NUL", _O_RDONLY), 0);
    // A closing console ends the program as soon as this returns. Windows allows it a few seconds.
    if (request == CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return TRUE;
}

} // namespace

void System::catch_stop_requests() {
    doorbell = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    SetConsoleCtrlHandler(on_request, TRUE);
}

bool System::stop_requested() const {
    return wants_to_stop_ || caught;
}

void obey_stop_request() {} // The console tells the shell of Ctrl+C by itself.

std::jthread on_stop_request(void (*wake)()) {
    return std::jthread([wake](const std::stop_token& done) {
        const std::stop_callback release(done, [] { SetEvent(doorbell); });
        WaitForSingleObject(doorbell, INFINITE);
        if (caught) wake();
    });
}

} // namespace glassbox::platform
