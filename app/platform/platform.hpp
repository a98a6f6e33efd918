// All that the commands and the interface need from the system. The folders in app/hosts implement it.
#pragma once

#include "support/files.hpp"
#include "support/progress.hpp"

#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <vector>

namespace glassbox::platform {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool typed_input = false;   ///< Standard input is a terminal, which echoes by itself.
    bool colour = false;        ///< Standard output is a terminal and NO_COLOR is not set.
    bool progress_bars = false; ///< Standard error is a terminal.
};

/// Glassbox's own folders among the user's files. They may not exist yet.
struct UserFolders {
    files::Path config;
    files::Path data;
};

/// What the interface must know of the place where it runs.
struct Host {
    std::string page;             ///< The address of the web page that this is. Empty outside a browser.
    bool is_touch_screen = false; ///< A finger does the pointing, and there may be no keyboard.
    bool lacks_runner = false;    ///< Students' programs cannot run here, but they can on the web page.
    std::string memory;           ///< What a tab's `Shell::memory` was before it was reloaded.

    [[nodiscard]] bool is_browser() const { return !page.empty(); }
};

/// Work under way in the background. Destroying it waits for the work to return.
class Job {
public:
    virtual ~Job() = default;
    /// Where the system has no thread to give, this does the work.
    [[nodiscard]] virtual bool is_done() = 0;
    /// It waits for something, and the host will draw a frame when that has come.
    [[nodiscard]] virtual bool is_asleep() const { return false; }
};

struct FileRequest {
    enum class Purpose { Open, OpenFolder, Save };

    Purpose purpose = Purpose::Open;
    std::string title;
    files::Path suggestion;
};

/// The system's own file dialog. Destroying it closes it.
class FileChooser {
public:
    enum class Status { Waiting, Chosen, Cancelled, Failed };

    virtual ~FileChooser() = default;
    /// Never waits.
    [[nodiscard]] virtual Status poll() = 0;
    [[nodiscard]] virtual files::Path chosen() const = 0;
};

/// A chooser for a system that has the answer as soon as it is asked.
class AnsweredChooser final : public FileChooser {
public:
    AnsweredChooser(Status status, files::Path path) : status_(status), path_(std::move(path)) {}

    Status poll() override { return status_; }
    files::Path chosen() const override { return path_; }

private:
    Status status_;
    files::Path path_;
};

/// The picture of one character. It is measured in pixels from the pen, which stands on the baseline.
struct Glyph {
    float advance = 0;
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<unsigned char> opacity; ///< Row by row.
};

using TextReceiver = std::function<void(const Expected<std::string>&)>;

class Platform {
public:
    explicit Platform(Host host = {}) : host_(std::move(host)) {}
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
    virtual ~Platform() = default;

    [[nodiscard]] virtual Streams streams() = 0;
    [[nodiscard]] virtual UserFolders folders() const = 0;
    [[nodiscard]] const Host& host() const { return host_; }

    /// `receive` gets the clipboard's text, which may be empty, at once or after the user has allowed that.
    virtual void read_clipboard(const TextReceiver& receive) = 0;
    virtual void set_clipboard(const std::string& text) = 0;

    /// The system may take a moment over it, or refuse.
    virtual void set_full_screen(bool /*is_wanted*/) {}
    [[nodiscard]] virtual bool is_full_screen() const { return false; }

    /// Draws with the system's fonts, at this many pixels to the em. Empty if none has the character.
    [[nodiscard]] virtual std::optional<Glyph> draw_glyph(char32_t /*character*/, float /*pixels*/) {
        return {};
    }
    /// Whether the user has asked the system for as little motion as can be.
    [[nodiscard]] virtual bool wants_less_motion() const { return false; }

    /// Null where the system has no dialog.
    [[nodiscard]] virtual std::unique_ptr<FileChooser> choose_file(const FileRequest& request) = 0;

    [[nodiscard]] virtual std::unique_ptr<Job> start(std::function<void()> work) = 0;
    /// The pause for that work's `Progress`. Null where the work gets a thread of its own.
    [[nodiscard]] virtual Progress::Pause pause() const { return nullptr; }

    /// From now on, Ctrl+C and its like only request a stop, so that the caller can save first. Such a
    /// request also ends standard input.
    virtual void catch_stop_requests() = 0;
    virtual void request_stop() = 0;
    [[nodiscard]] virtual bool stop_requested() const = 0;

private:
    Host host_;
};

/// `Platform::start` for any system that has standard threads.
[[nodiscard]] std::unique_ptr<Job> start_thread(std::function<void()> work);

} // namespace glassbox::platform
