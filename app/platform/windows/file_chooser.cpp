#include "platform/windows/file_chooser.hpp"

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

    OPENFILENAMEW dialog{.lStructSize = sizeof dialog,
                         .hwndOwner = GetActiveWindow(),
                         .lpstrFilter = saving ? L"Glassbox games\0*.glassbox\0"
                                               : L"Games and transcripts\0*.glassbox;*.txt\0All files\0*\0",
                         .lpstrFile = name.data(),
                         .nMaxFile = longest_path,
                         .lpstrInitialDir = folder.c_str(),
                         .lpstrTitle = title.c_str(),
                         .Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST,
                         .lpstrDefExt = L"glassbox"};
    dialog.Flags |= saving ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST;
    if ((saving ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog)) != 0)
        return {FileChooser::Status::Chosen, dialog.lpstrFile};
    return {CommDlgExtendedError() == 0 ? FileChooser::Status::Cancelled : FileChooser::Status::Failed, {}};
}

} // namespace glassbox::platform
