// Included before each source of the installed library, so that it links with an older GCC than built it.
//
// libstdc++ declares parts of its templates `extern`, and each version adds more: GCC 13 added
// `std::string::_M_replace_cold`. With this, the library holds its own copy of every template that it uses.
#pragma once

#include <version>

#undef _GLIBCXX_EXTERN_TEMPLATE
#define _GLIBCXX_EXTERN_TEMPLATE 0 // NOLINT(bugprone-reserved-identifier)
