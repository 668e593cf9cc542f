#pragma once

// A lesson as one HTML page to print. Its pictures are taken one at a time, so that a window can
// go on drawing in between.

#include "core/files/files.h"
#include "core/screen.h"

namespace hitlab {

enum class Edition { students, key };

class Handout {
public:
    using Camera = std::function<std::string(const Opening&, const Shot&)>; // gives a PNG

    // Throws BadInput if `lesson` has no steps, or if `file` is the lesson's own.
    Handout(Document lesson, Edition edition, Path file);

    std::size_t pictures_left() const { return pictures_.size() - taken_; }
    void take_a_picture(Games games, const Camera& camera);
    void save() const; // once no picture is left; throws std::runtime_error
    const Path& file() const { return file_; }

private:
    struct Picture {
        std::size_t step = 0;
        When when = When::before_reveal;
        std::string png;
    };

    std::string figures_of(std::size_t step) const;
    std::string section_of(std::size_t index) const;

    Document lesson_;
    Edition edition_;
    Path file_;
    std::vector<Picture> pictures_;
    std::size_t taken_ = 0;
};

} // namespace hitlab
