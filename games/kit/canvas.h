#pragma once

#include "kit/label_layout.h"
#include "kit/round.h"

#include <memory>

namespace hitlab {

struct Brush;

// Colours by their job, so that a game looks right in every theme.
enum class Ink { paper, text, faint, accent, good, bad, measure, ghost, glow };
constexpr std::size_t ink_count = 9;

enum class Stroke { solid, dashed };

struct Pen {
    Ink ink = Ink::text;
    double width = 1.25; // in points, as are text sizes; all else is in the game's coordinates
    double opacity = 1;
    Stroke stroke = Stroke::solid;
};

constexpr Pen glow_pen{Ink::glow, 7, 0.6}; // for whatever Scene::lights names

// Where a Canvas draws, and with what. The place must have the paper's colour already.
struct Surface {
    std::shared_ptr<Brush> brush;
    Point corner;     // top left, in screen pixels
    double size = 0;  // likewise
    double scale = 1; // screen pixels in a point
    std::array<std::uint32_t, ink_count> inks{};
    bool is_inset = false; // enlarged: no captions, and no labels for what is mostly out of view
};

std::uint32_t with_opacity(std::uint32_t colour, double opacity); // from 0 to 1

Point to_screen(const Surface& surface, const Coordinates& coordinates, Point point);
Point to_game(const Surface& surface, const Coordinates& coordinates, Point pixel);

// What a game draws on. It maps the game's coordinates to the screen, clips, and places labels.
class Canvas {
public:
    static constexpr double points = 500; // the width and the height at 100%

    Canvas(const Surface& surface, const Coordinates& coordinates);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas(); // places the labels, last of all

    Box area() const { return coordinates_.area; }
    bool is_inset() const { return surface_.is_inset; }
    double points_in(double length) const;        // across
    Box around(Point at, double half_size) const; // a square on the screen, measured in points

    void line(Point from, Point to, Pen pen);
    void box(Box box, Pen pen);
    void circle(Point centre, double radius, Pen pen);
    void fill_box(Box box, Ink ink, double opacity = 1);
    void fill_circle(Point centre, double radius, Ink ink, double opacity = 1);
    void fill_sector(Range angles, Range radii, Ink ink, double opacity); // round the origin

    // Marks keep their size however far the view is enlarged.
    void dot(Point at, Ink ink, double opacity = 1);
    void ring(Point at, double radius, Pen pen); // the radius is in points
    void cross(Point at, Ink ink, double opacity = 1);
    void grip(Point at, double half_size, Ink ink); // arrows to drag by; a ring too if size is 0
    void edge_marker(Point beyond, Ink ink); // on the edge, pointing at a place off the canvas

    void text(Point centre, std::string_view words, Ink ink, double size = 17);
    void caption(double row, std::string_view words, Ink ink, double size = 20); // row: points down

    // A label goes wherever there is room nearby, and is left out if there is none. Earlier labels
    // get the better places.
    void label(Point at, std::string words, Ink ink);
    void measure(Point from, Point to, std::string words, Ink ink); // a line with a label
    void keep_clear(Box box);                                       // of labels

private:
    struct Label {
        Point pixel;
        std::string words;
        Ink ink;
    };

    Point pixel_of(Point point) const { return to_screen(surface_, coordinates_, point); }
    Box pixels_of(Box box) const;
    Point pixels_in(double length) const; // across and down
    void outline(Point centre_pixel, Point radii, Pen pen);
    void stroke(Point from_pixel, Point to_pixel, Pen pen);
    float pixels(double size_in_points) const;
    std::uint32_t colour(Ink ink, double opacity = 1) const;
    Point size_of(std::string_view words, double size) const;
    void write(Point centre_pixel, std::string_view words, Ink ink, double size);
    void draw_label(const Label& label);

    Surface surface_;
    Coordinates coordinates_;
    LabelLayout layout_;
    std::vector<Label> labels_;
};

} // namespace hitlab
