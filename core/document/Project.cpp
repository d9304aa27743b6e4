#include "core/document/Project.h"

#include <limits>
#include <locale>
#include <sstream>
#include <string_view>

namespace railwright {

namespace {

double positiveNumber(std::string_view text) {
    // Apple's standard library has no from_chars for doubles before macOS 26.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    char extra = 0;
    const bool good = stream >> value && !(stream >> extra) && value > 0;
    return good ? value : std::numeric_limits<double>::quiet_NaN();
}

} // namespace

double Aspect::ratio() const {
    const std::string_view whole = text;
    const std::size_t colon = whole.find(':');
    if (colon == std::string_view::npos)
        return positiveNumber(whole);
    return positiveNumber(whole.substr(0, colon)) / positiveNumber(whole.substr(colon + 1));
}

std::vector<double> Settings::allAspects() const {
    std::vector<double> ratios{aspect.ratio()};
    for (const std::string& other : otherAspects)
        ratios.push_back(Aspect{other}.ratio());
    return ratios;
}

std::vector<double> Sequence::starts() const {
    std::vector<double> times{0};
    for (const Shot& shot : shots)
        times.push_back(times.back() + shot.duration);
    return times;
}

} // namespace railwright
