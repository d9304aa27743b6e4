#include "core/tools/draw/Guides.h"

#include <fmt/format.h>

namespace railwright {

void drawGuides(Overlay& overlay, const Guides& guides, const Settings& settings, runtime::FovAxis axis, Pixel size) {
    const auto rule = [&](std::vector<Pixel> shares, Colour colour) {
        for (Pixel& share : shares)
            share = {share.x * size.x, share.y * size.y};
        overlay.figures.push_back({shares, colours::outline.faded(0.35), 2.6});
        overlay.figures.push_back({shares, colour, 1});
    };
    const auto outline = [&](Pixel share, Colour colour) {
        std::vector<Pixel> corners = rectangle(Pixel{0.5, 0.5} - share * 0.5, Pixel{0.5, 0.5} + share * 0.5);
        corners.push_back(corners.front());
        rule(corners, colour);
    };
    const Colour plain = colours::handle.faded(0.75);
    if (guides.thirds) {
        for (const double at : {1.0 / 3, 2.0 / 3}) {
            rule({{at, 0}, {at, 1}}, plain);
            rule({{0, at}, {1, at}}, plain);
        }
    }
    if (guides.centre) {
        rule({{0.5 - 9 / size.x, 0.5}, {0.5 + 9 / size.x, 0.5}}, plain);
        rule({{0.5, 0.5 - 9 / size.y}, {0.5, 0.5 + 9 / size.y}}, plain);
    }
    if (guides.safe)
        for (const double share : {0.93, 0.9})
            outline({share, share}, plain);
    if (!guides.aspects)
        return;
    double line = 12;
    for (const std::string& name : settings.otherAspects) {
        const double wider = Aspect{name}.ratio() / settings.aspect.ratio();
        const Pixel share = axis == runtime::FovAxis::Vertical ? Pixel{wider, 1} : Pixel{1, 1 / wider};
        if (const double most = std::max(share.x, share.y); most > 1) {
            overlay.labels.push_back(
                {{6, line},
                 fmt::format("{} sees {:.0f}% {}", name, 100 * (most - 1), share.x > 1 ? "wider" : "taller"),
                 colours::rail});
            line += 16;
        } else {
            outline(share, colours::rail);
            overlay.labels.push_back(
                {{size.x * (1 - share.x) / 2 + 5, size.y * (1 - share.y) / 2 + 12}, name, colours::rail});
        }
    }
}

} // namespace railwright
