#include "gui/shell/address_dialog.hpp"

#include "gui/frame/links.hpp"
#include "gui/look/widgets.hpp"
#include "replay/records/link.hpp"

namespace glassbox::gui {

void AddressDialog::draw(const Workbench& bench, Requests& requests) {
    constexpr const char* title = "Where is the web page?";
    if (bench.desk.wanted_dialog() == Dialog::PageAddress) {
        typed_ = bench.settings.page;
        problem_.clear();
        ImGui::OpenPopup(title);
        requests.ask([](Workbench& target) { target.desk.want_dialog(Dialog::None); });
    }
    if (!begin_dialog(title, em(32))) return;
    paragraph("A link opens this game in the web version of Glassbox. Give the address at which your class "
              "finds that page. It is remembered.");
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    bool accepted = text_box("##address", typed_, "https://example.edu/course/glassbox.html");
    if (!problem_.empty()) paragraph(problem_, palette().danger);
    accepted |= main_button("Copy link");
    if (accepted) accept(requests);
    if (next_button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void AddressDialog::accept(Requests& requests) {
    const Expected<std::string> address = replay::parse_page_address(typed_);
    problem_ = address ? "" : text::sentence(address.error().message);
    if (!address) return;
    requests.ask([page = *address](Workbench& bench) {
        bench.settings.page = page;
        copy_link(bench);
    });
    ImGui::CloseCurrentPopup();
}

} // namespace glassbox::gui
