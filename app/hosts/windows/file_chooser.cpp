#include "hosts/windows/file_chooser.hpp"

#include <windows.h>

#include <commdlg.h>

namespace glassbox::platform {

AnsweredChooser ask_for_file(const FileRequest& request) {
    constexpr DWORD longest_path = 32768;
    const bool saving = request.purpose == FileRequest::Purpose::Save;
    const files::Path title = request.title; // A path turns UTF-8 into wide text.
    const files::Path folder = request.suggestion.parent_path();
    std::wstring name = request.suggestion.filename().native();
    name.resize(longest_path);
    const std::wstring extension = saving ? request.suggestion.extension().native().substr(1) : L"glassbox";
    // Pairs of a title and a pattern, each ended by a zero.
    const std::wstring pattern = saving ? L"*." + extension : L"*.glassbox;*.txt;*.csv";
    const std::wstring filter = pattern + L'\0' + pattern + L'\0' + L"All files" + L'\0' + L'*' + L'\0';

    OPENFILENAMEW dialog{.lStructSize = sizeof dialog,
                         .hwndOwner = GetActiveWindow(),
                         .lpstrFilter = filter.c_str(),
                         .lpstrFile = name.data(),
                         .nMaxFile = longest_path,
                         .lpstrInitialDir = folder.c_str(),
                         .lpstrTitle = title.c_str(),
                         .Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST,
                         .lpstrDefExt = extension.c_str()};
    dialog.Flags |= saving ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST;
    if ((saving ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog)) != 0)
        return {FileChooser::Status::Chosen, dialog.lpstrFile};
    return {CommDlgExtendedError() == 0 ? FileChooser::Status::Cancelled : FileChooser::Status::Failed, {}};
}

} // namespace glassbox::platform
