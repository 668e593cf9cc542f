#include "core/programs/cpp/installed_compilers.h"

namespace hitlab {
namespace {

constexpr Child::Seconds time_to_find(60);

// Nothing on other systems, which have no such variables.
std::optional<Path> installed_file(const char* variable, const char* below)
{
    const std::string folder = environment_variable(variable);
    if (folder.empty()) {
        return std::nullopt;
    }
    Path path = path_of(folder + below);
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) ? std::optional(path) : std::nullopt;
}

std::vector<std::string> lines_printed_by(const Launch& launch, const CancelFlag& cancel)
{
    std::vector<std::string> lines;
    try {
        Child child(launch, cancel);
        while (std::optional<std::string> line = child.read_line(time_to_find)) {
            lines.push_back(std::move(*line));
        }
    } catch (const std::system_error&) {
        return {};
    }
    return lines;
}

} // namespace

std::vector<Path> installed_mingw_compilers()
{
    std::vector<Path> found;
    for (const auto& [variable, below] :
         {std::pair{"ProgramFiles", R"(\CodeBlocks\MinGW\bin\g++.exe)"},
          {"ProgramFiles(x86)", R"(\CodeBlocks\MinGW\bin\g++.exe)"},
          {"ProgramFiles(x86)", R"(\Embarcadero\Dev-Cpp\TDM-GCC-64\bin\g++.exe)"},
          {"SystemDrive", R"(\msys64\ucrt64\bin\g++.exe)"},
          {"SystemDrive", R"(\msys64\mingw64\bin\g++.exe)"},
          {"SystemDrive", R"(\MinGW\bin\g++.exe)"}}) {
        if (const std::optional<Path> path = installed_file(variable, below)) {
            found.push_back(*path);
        }
    }
    return found;
}

std::optional<CompilerCommand> visual_studios_compiler(const ScratchFolder& folder,
                                                       const CancelFlag& cancel)
{
    const std::optional<Path> vswhere =
        installed_file("ProgramFiles(x86)", R"(\Microsoft Visual Studio\Installer\vswhere.exe)");
    if (!vswhere) {
        return std::nullopt;
    }
    const std::vector<std::string> scripts =
        lines_printed_by({{name_of(*vswhere), "-utf8", "-latest", "-products", "*", "-requires",
                           "Microsoft.VisualStudio.Component.VC.Tools.x86.x64", "-find",
                           R"(VC\Auxiliary\Build\vcvars64.bat)"}},
                         cancel);
    if (scripts.empty()) {
        return std::nullopt;
    }

    // The path goes in a variable, since cmd takes quotes in an argument by rules of its own.
    folder.write("variables.bat", "@call \"%HITLAB_SCRIPT%\" >nul\r\n@set\r\n");
    const Launch launch{{"cmd", "/d", "/c", R"(.\variables.bat)"},
                        folder.path(),
                        {{"HITLAB_SCRIPT", scripts.front()}}};
    Environment variables;
    for (const std::string& line : lines_printed_by(launch, cancel)) {
        add_variable(variables, line);
    }
    const auto tools = variables.find("VCTOOLSINSTALLDIR");
    if (tools == variables.end()) {
        return std::nullopt;
    }
    return CompilerCommand{{name_of(path_of(tools->second) / R"(bin\Hostx64\x64\cl.exe)")},
                           variables};
}

} // namespace hitlab
