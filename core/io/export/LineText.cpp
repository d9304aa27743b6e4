#include "core/io/export/LineText.h"

#include <fmt/compile.h>

namespace railwright {

void LineText::add(double number) {
    m_end = fmt::format_to(m_end, FMT_COMPILE("{}"), number + 0.0); // Adding 0.0 turns "-0" into "0".
}

/// Printing a whole number of billionths is several times quicker than finding the shortest digits of a double.
void LineText::add(Rounded<double> number) {
    constexpr std::uint64_t billion = 1'000'000'000;
    if (!(std::abs(number.value) < 1e6))
        return add(number.value);
    const auto billionths = static_cast<std::uint64_t>(std::llround(std::abs(number.value) * 1e9));
    if (number.value < 0 && billionths > 0)
        add("-");
    m_end = fmt::format_to(m_end, FMT_COMPILE("{}"), billionths / billion);
    if (billionths % billion == 0)
        return;
    // The decimals are printed after a 1, which keeps their leading zeros and then gives way to the point.
    char* point = m_end;
    m_end = fmt::format_to(m_end, FMT_COMPILE("{}"), static_cast<std::uint32_t>(billion + billionths % billion));
    *point = '.';
    while (m_end[-1] == '0')
        --m_end;
}

void LineText::add(Vec3 v) {
    print(R"({"x": )", v.x, R"(, "y": )", v.y, R"(, "z": )", v.z, "}");
}

void LineText::add(Rounded<Vec3> v) {
    const auto [x, y, z] = v.value;
    print(R"({"x": )", Rounded{x}, R"(, "y": )", Rounded{y}, R"(, "z": )", Rounded{z}, "}");
}

void LineText::add(Rounded<Quat> q) {
    const auto [x, y, z, w] = q.value;
    print(R"({"x": )", Rounded{x}, R"(, "y": )", Rounded{y}, R"(, "z": )", Rounded{z}, R"(, "w": )", Rounded{w}, "}");
}

} // namespace railwright
