#include "core/programs/cpp_build.h"

#include "core/errors/cpp_errors.h"
#include "core/text/names.h"

namespace hitlab {
namespace {

bool mentions(std::string_view text, std::string_view words)
{
    return text.find(words) != std::string_view::npos;
}

// That says something about the machine, and nothing about the program.
Record record_of_slow_compiler()
{
    return cannot_be_built("the compiler was still working after three minutes. Try again when "
                           "this computer is less busy");
}

bool is_in_stand_in(const Program& program, const CompilerError& error)
{
    return std::ranges::any_of(program.files_to_run_with(), [&](const EmbeddedFile& file) {
        return error.file.ends_with(file.name);
    });
}

// Windows writes its names with a capital letter.
bool may_be_of_windows(const CompilerError& error)
{
    const std::size_t quote = error.message.find('\'');
    return error.is_an_unknown_name() && quote != std::string::npos &&
           std::isupper(static_cast<unsigned char>(error.message[quote + 1])) != 0;
}

// As in "ccc_wim.h: No such file or directory", or "'iostraem' file not found".
bool misspells_a_header(const CompilerError& error, const Program& program)
{
    const std::size_t start = error.message.starts_with('\'') ? 1 : 0;
    const std::string name =
        error.message.substr(start, error.message.find_first_of(":'", start) - start);
    return is_a_slip_for(program.library.name, name) || is_a_slip_for("iostream", name) ||
           is_a_slip_for("string", name) || is_a_slip_for("cmath", name);
}

// Any try may add errors of Hitlab's making, so the program's own is one that they all have.
Record record_of_errors(const Program& program, const CopiedSource& source,
                        std::span<const Compiled> tries)
{
    for (const CompilerError& error : errors_in(tries.back().output)) {
        const bool is_own = error.file == own_file_name;
        const int line = is_own ? line_to_blame(program.source, error.message, error.line) : 0;
        const std::string said = (is_own ? "" : error.file + ", ") + "line " +
                                 std::to_string(is_own ? line : error.line) + ": " +
                                 in_the_students_names(error.message);
        if (error.is_a_missing_header() ? !misspells_a_header(error, program)
                                        : source.includes_windows && may_be_of_windows(error)) {
            return {.ending = Ending::unsupported,
                    .problem =
                        "it needs something that is neither beside it nor on this machine (" +
                        said + ")",
                    .problem_line = line};
        }
        if (!is_own && is_in_stand_in(program, error)) {
            return cannot_be_built("it clashes with Hitlab's stand-in (" + said + ")");
        }
        const auto has_it_too = [&error](const Compiled& other_try) {
            return std::ranges::any_of(errors_in(other_try.output), [&](const auto& other) {
                return other.file == error.file && other.line == error.line;
            });
        };
        if (std::ranges::all_of(tries, has_it_too)) {
            return {.ending = Ending::error,
                    .problem = "it does not compile. The first error is at " + said,
                    .problem_line = line};
        }
    }
    const std::vector<CompilerError> first = errors_in(tries.front().output);
    return cannot_be_built(
        "it does not compile with Hitlab's stand-in" +
        (first.empty() ? "" : " (" + in_the_students_names(first.front().message) + ")"));
}

// The last try compiled.
std::vector<std::string> notes_on(std::span<const Compiled> tries)
{
    std::vector<std::string> notes;
    const std::vector<CompilerError> warnings = unset_variables_in(tries.back().output);
    if (const auto own = std::ranges::find(warnings, own_file_name, &CompilerError::file);
        own != warnings.end()) {
        notes.push_back("The compiler warns at line " + std::to_string(own->line) + ": " +
                        in_the_students_names(own->message) +
                        ". A variable that is read before it is set may hold any number in the "
                        "real program. Give it a first value.");
    }
    const std::vector<CompilerError> errors = errors_in(tries.front().output);
    if (!errors.empty() && errors[0].file == own_file_name && errors[0].is_an_unknown_name()) {
        notes.push_back("Line " + std::to_string(errors[0].line) + " may lack an #include (" +
                        in_the_students_names(errors[0].message) +
                        "). It compiles only where another header happens to bring that name.");
    }
    return notes;
}

// As the GNU, Apple and Microsoft linkers say it.
std::string missing_function(const Compiled& linked)
{
    for (const std::string& line : linked.output) {
        for (const char* words : {"undefined reference", "undefined symbol", "unresolved", "\""}) {
            if (mentions(line, words)) {
                return in_the_students_names(line.substr(line.find(words)));
            }
        }
    }
    return {};
}

} // namespace

Record cannot_be_built(const std::string& why)
{
    return {.ending = Ending::unsupported, .problem = why};
}

CppBuild compile_program(const Compiler& compiler, const Program& program,
                         const CopiedSource& source, const ScratchFolder& folder)
{
    const std::string& text = source.text;
    if (mentions(text, std::string_view("\0#\0", 3)) || mentions(text, "\n\xFF\xFE")) {
        return {cannot_be_built("the file is saved as UTF-16. Save it as UTF-8")};
    }
    // Lines for cin and cout need macros, which a using-declaration cannot take.
    const bool has_lines = mentions(text, "<iostream>") && !mentions(text, "using std::c");
    const std::string prelude = "#include \"hitlab_prelude.h\"\n";
    const std::string lenient = "#define HITLAB_LENIENT\n" + prelude;
    std::vector beginnings{(has_lines ? "#define HITLAB_CONSOLE_LINES\n" : "") + prelude, lenient};
    if (const std::string names = new_names_for(text); !names.empty()) {
        beginnings.insert(beginnings.end(), {prelude + names, lenient + names});
    }
    std::vector<Compiled> tries;
    for (const std::string& beginning : beginnings) {
        folder.write("program.cpp", beginning + text);
        const Compiled& compiled =
            tries.emplace_back(compiler.compile("program.cpp", "program.obj"));
        if (compiled.succeeded) {
            return {.notes = notes_on(tries), .beginning = beginning};
        }
        if (!compiled.finished) {
            return {record_of_slow_compiler()};
        }
    }
    return {record_of_errors(program, source, tries)};
}

std::optional<Record> link_program(const Compiler& compiler, const CopiedSource& source)
{
    const Compiled with_ours =
        compiler.link({"program.obj", "hitlab_host.obj", "hitlab_main.obj"}, executable_name);
    if (with_ours.succeeded) {
        return std::nullopt;
    }
    const Compiled with_its_own =
        compiler.link({"program.obj", "hitlab_host.obj"}, executable_name);
    if (with_its_own.succeeded) {
        return std::nullopt;
    }
    if (!with_ours.finished || !with_its_own.finished) {
        return record_of_slow_compiler();
    }
    const bool lacks_main = mentions(missing_function(with_its_own), "main");
    const std::string missing = missing_function(lacks_main ? with_ours : with_its_own);
    if (missing.empty()) {
        return cannot_be_built("it could not be linked with Hitlab's stand-in");
    }
    if (source.neighbours > 0) {
        return cannot_be_built("Hitlab compiles only this file and those that it includes, and "
                               "a function is in none of them (" +
                               missing + ")");
    }
    return Record{.ending = Ending::error,
                  .problem = "it does not compile, because a function is missing: " + missing};
}

} // namespace hitlab
