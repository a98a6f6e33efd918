// A pseudo-terminal: Glassbox acts as the keyboard and the screen, and the program has the other end.
#pragma once

#include "glassbox/game.hpp"
#include "program/linux/work_area.hpp"
#include "program/program.hpp"

#include <sys/types.h>

#include <string>
#include <string_view>

namespace glassbox::program {

class PseudoTerminal {
public:
    [[nodiscard]] static Expected<PseudoTerminal> open();

    [[nodiscard]] int our_end() const { return ours_.number(); }
    [[nodiscard]] int program_end() const { return programs_.number(); }
    [[nodiscard]] dev_t device() const { return device_; }

    [[nodiscard]] bool reads_single_keys() const;
    void press(std::string_view keys) const;
    /// The next reads find the end of input. A terminal has no way to make that last.
    void press_end_of_input() const;
    [[nodiscard]] bool has_unread_input() const;

    /// Adds all that has been printed, but stops once `printed` is longer than `limit`. Says if there was
    /// any.
    bool read_into(std::string& printed, std::size_t limit) const;

private:
    Descriptor ours_;
    Descriptor programs_;
    dev_t device_ = 0;
};

} // namespace glassbox::program
