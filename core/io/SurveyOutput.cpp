#include "core/io/SurveyOutput.h"

#include "core/base/Error.h"
#include "core/check/Check.h"
#include "core/io/Json.h"
#include "core/survey/MapColours.h"
#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <fmt/format.h>
#include <numeric>

namespace railwright {

std::string printSurvey(const Survey& survey) {
    std::string text;
    for (const SurveyFinding& finding : survey.findings)
        if (const Vec3 at = finding.position; !finding.waived())
            text += fmt::format("{}: at [{:.2f}, {:.2f}, {:.2f}]: {}: {}\n", finding.isError() ? "error" : "warning",
                                at.x, at.y, at.z, nameOf(finding.rule).key, finding.message);
    const auto waived = std::ranges::count_if(survey.findings, &SurveyFinding::waived);
    return text + fmt::format("Surveyed {:.0f} m²: {}{}.{}\n", survey.floor.area(),
                              summarise(survey.count(true), survey.count(false)),
                              waived > 0 ? fmt::format(", and {} waived", waived) : "",
                              survey.complete ? "" : " There are more, which will be listed once these are mended.");
}

std::string printSurveyJson(const Survey& survey) {
    const auto positionJson = [](Vec3 position) { return xyz(roundedForFile(position)); };
    Json json{{"area", roundedForFile(survey.floor.area())},
              {"complete", survey.complete},
              {"findings", Json::array()},
              {"waived", Json::array()}};
    for (const SurveyFinding& finding : survey.findings)
        json[finding.waived() ? "waived" : "findings"].push_back(
            {{"rule", nameOf(finding.rule).key},
             {"severity", finding.isError() ? "error" : "warning"},
             {"camera", finding.camera},
             {"position", positionJson(finding.position)},
             {"area", roundedForFile(finding.area)},
             {"message", finding.message},
             {"object", finding.object},
             {"state", finding.walk.state},
             {"hold", finding.walk.hold},
             {"walk", arrayOf(finding.walk.positions, positionJson)}});
    return printJson(json);
}

std::string surveyMap(const Project& project, const Survey& survey) {
    constexpr int wantedPixels = 1200;
    const std::vector<FloorCell>& cells = survey.floor.cells;
    QRect squares;
    for (const FloorCell& cell : cells)
        squares |= QRect(cell.x - 1, cell.z - 1, 3, 3);
    const int side = std::clamp(wantedPixels / std::max(squares.width(), squares.height()), 1, 40);
    const std::vector<Colour> colours = mapColours(project, survey);
    const std::vector<const SurveyFinding*> findings = survey.findingsByCell();
    std::vector<std::size_t> order(cells.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t cell) {
        return std::tuple(findings[cell] != nullptr, findings[cell] != nullptr && findings[cell]->isError(),
                          cells[cell].position.y);
    });

    QImage image(squares.size() * side, QImage::Format_RGB32);
    image.fill(QColor(0x14, 0x17, 0x1c));
    QPainter painter(&image);
    for (const std::size_t cell : order) {
        const QRect square((QPoint(cells[cell].x, cells[cell].z) - squares.topLeft()) * side, QSize(side, side));
        const Colour colour = colours[cell];
        painter.fillRect(square,
                         QColor(colour.red, colour.green, colour.blue).darker(findings[cell] != nullptr ? 100 : 160));
    }
    painter.end();
    QBuffer png;
    if (!image.save(&png, "png"))
        throw Error("the map is too large to make");
    return png.data().toStdString();
}

} // namespace railwright
