#pragma once

#include <fmt/core.h>

#include <string>

namespace imprint {

/// The context of every message in the catalogues of resources/translations.
constexpr const char* translationContext = "Imprint";

/// `english` in the user's language, where the editor has installed one.
std::string translatedText(fmt::string_view english);

template <class... Args>
std::string translated(fmt::format_string<Args...> english, Args&&... args)
{
    return fmt::format(fmt::runtime(translatedText(english)), std::forward<Args>(args)...);
}

} // namespace imprint
