#pragma once

#include <cctype>
#include <string>
#include <string_view>
#include <vector>

namespace railwright {

/// Joins `parts` with `between` as the separator. fmt::join does the same, but adds seconds to the build of each
/// library that uses it.
[[nodiscard]] inline std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : between).append(part);
    return text;
}

/// Returns `words` with the first letter in upper case. The words must be ASCII.
[[nodiscard]] inline std::string capitalised(std::string_view words) {
    std::string text(words);
    if (!text.empty())
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

/// Returns a label as it is written in the middle of a sentence: "Aim height" becomes "aim height", but "FOV" stays.
[[nodiscard]] inline std::string inSentence(std::string_view label) {
    std::string text(label);
    if (text.size() > 1 && std::islower(static_cast<unsigned char>(text[1])) != 0)
        text[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(text[0])));
    return text;
}

/// Returns `text` without the spaces and tabs at its end.
[[nodiscard]] inline std::string_view withoutTrailingBlanks(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// The first few messages, each on a line of its own, and then how many more there are.
[[nodiscard]] inline std::string summaryOf(std::vector<std::string> messages) {
    constexpr std::size_t mostShown = 3;
    if (messages.size() > mostShown + 1) {
        messages[mostShown] = "There are " + std::to_string(messages.size() - mostShown) + " more warnings.";
        messages.resize(mostShown + 1);
    }
    return joined(messages, "\n");
}

} // namespace railwright
