#include "core/programs/cpp/cpp_copies.h"

#include "core/source/pieces.h"
#include "core/text/edits.h"

namespace hitlab {
namespace {

constexpr int most_compiles = 4; // each leaves out the copies that had errors in the one before

constexpr const char* starters = R"(
inline void hitlab_start(int (*start)()) { start(); }
inline void hitlab_start(int (*start)(int, char**)) { char* none[2] = {}; start(0, none); }
)";

std::string file_of_copy(std::size_t index)
{
    return std::string(own_file_name) + "_" + std::to_string(index) + "_";
}

std::string start_of_copy(std::size_t index)
{
    return "#line 1 \"" + file_of_copy(index) + "\"";
}

struct Copy {
    std::string includes; // they must stand outside its namespace
    std::string code;
    std::string start;
};

Copy copy_of(const std::string& text, std::size_t index)
{
    const Pieces pieces(text, Language::cpp);
    const std::string space = "hitlab_copy" + std::to_string(index);
    Copy copy{.start = space + "::main"};
    std::vector<Edit> edits{{0, text.find('\n'), start_of_copy(index)}};
    std::string macros;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (pieces[at].text == "#" && pieces[at].directive == "include") {
            const std::size_t offset = pieces[at].offset_in(text);
            const std::size_t length = pieces[pieces.end_of_its_line(at) - 1].end_in(text) - offset;
            copy.includes += text.substr(offset, length) + "\n";
            edits.push_back({offset, length, ""});
        } else if (pieces[at].text == "#" && pieces[at].directive == "define") {
            macros += "#undef " + std::string(pieces[at + 2].text) + "\n";
        } else if (pieces[at].text == "ccc_win_main") {
            copy.start = space + "::ccc_win_main";
        }
    }
    copy.code = "namespace " + space + " {\n" + with_edits(text, edits) + "\n}\n" + macros;
    return copy;
}

std::string all_in_one(std::span<const Copy> copies, const std::vector<bool>& is_wanted)
{
    std::string text = copies.front().includes;
    std::string cases;
    for (std::size_t index = 0; index < copies.size(); ++index) {
        if (is_wanted[index]) {
            text += copies[index].code;
            cases += start_of_copy(index) + "\ncase " + std::to_string(index) + ": hitlab_start(" +
                     copies[index].start + "); break;\n";
        }
    }
    return text + starters + "int main() { switch (static_cast<int>(hitlab::adjustable[0])) {\n" +
           cases + "} }\n";
}

// An error inside a template names the copy only as the place that it was required from.
bool is_blamed(std::size_t index, const Compiled& compiled)
{
    return std::ranges::any_of(
        compiled.output, [file = file_of_copy(index)](const std::string& line) {
            return line.starts_with(file) && (line.find("error") != std::string::npos ||
                                              line.find("required from") != std::string::npos);
        });
}

} // namespace

std::vector<bool> build_copies(const Compiler& compiler, const Program& program,
                               std::span<const std::string> sources, const std::string& beginning,
                               const ScratchFolder& folder)
{
    std::vector<Copy> copies;
    for (const std::string& source : sources) {
        copies.push_back(copy_of(copy_source(program, source, folder).text, copies.size()));
    }
    std::vector<bool> is_in(copies.size(), true);
    std::vector<bool> before;
    for (int count = 0; count < most_compiles && is_in != before; ++count) {
        folder.write("program.cpp", beginning + all_in_one(copies, is_in));
        const Compiled compiled = compiler.compile("program.cpp", "program.obj");
        if (compiled.succeeded &&
            compiler.link({"program.obj", "hitlab_host.obj"}, executable_name).succeeded) {
            return is_in;
        }
        before = is_in;
        for (std::size_t index = 0; index < copies.size(); ++index) {
            is_in[index] = is_in[index] && !is_blamed(index, compiled);
        }
    }
    is_in.assign(copies.size(), false);
    return is_in;
}

} // namespace hitlab
