#pragma once

// What stands in a program's window after some of its events.

#include "core/pictures/colour_names.h"
#include "core/pictures/window_places.h"
#include "core/programs/live_run.h"
#include "core/text/hidden_names.h"

#include <unordered_map>

namespace hitlab {

struct DrawnShape {
    SharedEvent first;  // the event that first drew it
    SharedEvent latest; // and the one that says how it looks now
    std::size_t order = 0;

    const Shape& shape() const { return latest->as<Drew>()->shape; }
    bool is_a_layer() const { return order == 0; } // Hitlab's own, from with_layers()
    bool comes_from(int line) const; // that line drew it, changed it, or made a call that did
};

// It never changes, so it can be painted on another thread.
struct StillPicture {
    std::optional<Opened> window;
    std::vector<DrawnShape> shapes; // the lowest first

    Rgb background() const;
};

class Drawing {
public:
    void add(const SharedEvent& event);

    const std::optional<Opened>& window() const { return window_; }
    std::shared_ptr<const StillPicture> still() const; // the same one until something changes

private:
    void open(const Opened& opened);

    std::optional<Opened> window_;
    std::unordered_map<int, DrawnShape> shapes_; // by id
    std::size_t shapes_drawn_ = 0;
    mutable std::shared_ptr<const StillPicture> still_;
};

StillPicture with_layers(StillPicture picture, const Layers& layers);
StillPicture with_masked_texts(StillPicture picture, const HiddenNames& names);
std::shared_ptr<const StillPicture> picture_left_by(const Record& record);
Record as_a_record(const StillPicture& picture); // its window, and a Drew for each shape

} // namespace hitlab
