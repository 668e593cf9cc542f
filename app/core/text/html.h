#pragma once

// Pieces of a page. Whatever is given as words stays text there.

#include <string>
#include <string_view>

namespace hitlab {

std::string as_html_text(std::string_view words);

// These two give nothing if there is nothing to put inside.
std::string element(const std::string& tag, std::string_view words, const std::string& style = "");
std::string element_of_html(const std::string& tag, const std::string& html,
                            const std::string& style);

std::string link_to(std::string_view file, std::string_view words); // in or below the page's folder
std::string png_image(std::string_view png, std::string_view description); // it is inside the page
std::string base64(std::string_view bytes);

} // namespace hitlab
