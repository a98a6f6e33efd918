// The desktop's own file dialog, which is another program: zenity or kdialog.
#pragma once

#include "gui/frame/workbench.hpp"

namespace glassbox::gui {

class DesktopDialog {
public:
    enum class Status { Waiting, Chosen, Cancelled, Failed };

    /// Null where the desktop has none.
    [[nodiscard]] static std::unique_ptr<DesktopDialog> launch(Dialog purpose, const files::Path& suggestion);

    DesktopDialog(int process, int output) : process_(process), output_(output) {}
    DesktopDialog(const DesktopDialog&) = delete;
    DesktopDialog& operator=(const DesktopDialog&) = delete;
    /// Closes the dialog if it is still open.
    ~DesktopDialog();

    /// Never waits.
    [[nodiscard]] Status poll();
    [[nodiscard]] files::Path chosen() const { return answer_; }

private:
    std::optional<int> process_;
    int output_;
    std::string answer_;
};

} // namespace glassbox::gui
