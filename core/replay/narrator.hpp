#pragma once

#include "glassbox/game.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace glassbox::replay {

enum class Reveal { Off, On };

/// One game's side of the dialogue on the console. It watches a timeline and prints; `glassbox play` reads
/// the answers and makes the moves.
class Narrator {
public:
    Narrator() = default;
    Narrator(const Narrator&) = delete;
    Narrator& operator=(const Narrator&) = delete;
    virtual ~Narrator() = default;

    virtual void begin() = 0;
    virtual void before_move() = 0;
    [[nodiscard]] virtual std::string_view prompt() const = 0;
    /// The moves in an answer, each as a record writes it, or the sentence that refuses them all.
    [[nodiscard]] virtual Expected<std::vector<std::string_view>>
    read_moves(std::string_view answer) const = 0;
    virtual void after_move() = 0;
    virtual void end() = 0;
};

} // namespace glassbox::replay
