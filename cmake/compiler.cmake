# Compiler settings for all of Hitlab's own code.
option(HITLAB_STRICT "Treat warnings as errors" OFF) # off for students, whose compilers vary
option(HITLAB_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(HITLAB_SANITIZE_THREADS "Build with the thread sanitizer, which excludes the others" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${HITLAB_STRICT})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>") # $<1:> avoids a Release/ folder
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /Zc:preprocessor /bigobj)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS _ITERATOR_DEBUG_LEVEL=0)
    set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreadedDLL) # the packages have no debug builds
else()
    # Most of Hitlab runs seldom. Small code builds a quarter sooner, and takes less memory.
    string(REPLACE "-O3" "-Os" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wformat=2
        -Wold-style-cast -Woverloaded-virtual -Wnon-virtual-dtor
        -Wno-missing-field-initializers # designated initializers leave fields out on purpose
        -ffp-contract=off)              # the same arithmetic, and so the same verdict, on every CPU
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU") # false alarms inside std::string and std::variant
        add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    elseif(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19) # and in g++ 12's std::stable_sort
        add_compile_options(-Wno-deprecated-declarations)
    endif()
endif()

if(HITLAB_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
elseif(HITLAB_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()
if((HITLAB_SANITIZE OR HITLAB_SANITIZE_THREADS) AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # ImGui's package loads SDL3 by name, and a sanitizer's dlopen searches only an old-style RPATH.
    add_link_options(LINKER:--disable-new-dtags)
endif()

# Most of a small file's compile time goes to standard headers, so each folder is compiled as one
# unit. The price is that two files of a folder cannot have private helpers with the same name.
function(hitlab_compile_by_folder target)
    if(CMAKE_UNITY_BUILD) # the linter asks for larger units still
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(RELATIVE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in_${folder}" group)
        set_source_files_properties("${CMAKE_CURRENT_SOURCE_DIR}/${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

set(HITLAB_UNOPTIMISED $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>) # for code that is slow only to build

# For code that runs for each pixel, stroke or cell. A sanitized build is otherwise not optimised, and
# its tests would spend much of their time there. A file with options of its own cannot join a unit.
if(HITLAB_SANITIZE OR HITLAB_SANITIZE_THREADS)
    set(HITLAB_FAST -O1)
elseif(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT MSVC AND NOT CMAKE_UNITY_BUILD)
    set(HITLAB_FAST $<$<CONFIG:Release>:-O2>)
endif()
