#pragma once

// Follows a record and works out which texts can still be read. Programs hide one by undrawing it,
// by emptying it, by giving it the colour behind it, or by painting over it.

#include "kit/testing/record.h"

namespace hitlab::numbers::testing {

struct Layer {
    const Event* event = nullptr; // the last one that drew it
    Box box;                      // in pixels; a text's has no size
    std::optional<double> value;  // of a text that is a number
    int questions_before = 0;     // that event
    double first_seconds = 0;     // when it first stood there

    const Shape& shape() const { return event->as<Drew>()->shape; }
    int id() const { return event->as<Drew>()->id; }
};

class Picture {
public:
    void add(const Event& event); // which must outlive the picture

    const Opened& window() const { return window_; }
    std::vector<const Layer*> legible_texts() const; // the lowest first

private:
    void draw(const Event& event);
    Box box_of(const Shape& shape) const;
    bool blends_in(const Layer& text, std::span<const Layer* const> paint) const;
    bool covers(const Layer& paint, const Layer& text) const;

    Opened window_;
    std::vector<Layer> layers_; // the lowest first
    int questions_ = 0;
};

} // namespace hitlab::numbers::testing
