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

namespace {

Json positionJson(Vec3 position) {
    return xyz(roundedForFile(position));
}

/// The player's positions in a replay, ten to the second, without repeats.
std::vector<Vec3> walkOf(const Replay& replay, const Player& player) {
    const RecordedMotion motion = perform(replay, player).motion;
    std::vector<Vec3> walk(static_cast<std::size_t>(std::ceil(10 * (motion.duration() - motion.start))) + 1);
    for (std::size_t tenth = 0; tenth < walk.size(); ++tenth)
        walk[tenth] = roundedForFile(motion.poseAt(motion.start + static_cast<double>(tenth) / 10).position);
    walk.erase(std::ranges::unique(walk).begin(), walk.end());
    return walk;
}

Json stepJson(const Step& step) {
    Json json{{"seconds", roundedForFile(step.seconds)}};
    if (step.to)
        json[step.runs ? "run" : "walk"] = positionJson(*step.to);
    if (step.jump != Jump::None)
        json["jump"] = step.jump == Jump::High ? "high" : "far";
    if (step.turn.yaw != 0 || step.turn.pitch != 0)
        json["look"] = {roundedForFile(step.turn.yaw), roundedForFile(step.turn.pitch)};
    if (step.setsState)
        json["setsState"] = true;
    return lineOf(json);
}

Json replayJson(const Replay& replay, double showsAt) {
    Json json{{"start", positionJson(replay.start)},      {"yaw", roundedForFile(replay.yaw)},
              {"levelTime", roundedForFile(replay.time)}, {"seconds", roundedForFile(replay.seconds())},
              {"showsAt", roundedForFile(showsAt)},       {"steps", arrayOf(replay.steps, stepJson)}};
    if (!replay.state.empty())
        json["state"] = replay.state;
    if (!replay.parameter.name.empty())
        json["parameter"] = lineOf({{"name", replay.parameter.name}, {"value", replay.parameter.value}});
    if (!replay.aspect.empty())
        json["aspect"] = replay.aspect;
    return json;
}

} // namespace

std::string printFinding(const SurveyFinding& finding) {
    const Vec3 at = finding.position;
    return fmt::format("{}: at [{:.2f}, {:.2f}, {:.2f}]: {}: {}\n", finding.isError() ? "error" : "warning", at.x, at.y,
                       at.z, nameOf(finding.rule).key, finding.message);
}

std::string printSurvey(const Survey& survey) {
    std::string text;
    for (const SurveyFinding& finding : survey.findings)
        text += finding.waived() ? "" : printFinding(finding);
    const auto waived = std::ranges::count_if(survey.findings, &SurveyFinding::waived);
    return text + fmt::format("Surveyed {:.0f} m², and did not reach {:.0f} m²: {}{}.\n", survey.floor->area(),
                              survey.floor->unreachedArea(), summarise(survey.count(true), survey.count(false)),
                              waived > 0 ? fmt::format(", and {} waived", waived) : "");
}

std::string printSurveyJson(const Survey& survey, const Player& player) {
    Json json{{"area", roundedForFile(survey.floor->area())},
              {"unreached", roundedForFile(survey.floor->unreachedArea())},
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
             {"walk", arrayOf(walkOf(finding.replay, player), positionJson)},
             {"replay", replayJson(finding.replay, finding.time)}});
    return printJson(json);
}

std::string surveyMap(const Project& project, const Survey& survey) {
    constexpr double wantedPixels = 1200;
    const WalkableArea& floor = *survey.floor;
    const std::deque<FloorCell>& cells = floor.cells;
    const auto squareAt = [](Vec3 middle, double side) {
        return QRectF(middle.x - side / 2, middle.z - side / 2, side, side);
    };
    const auto squareOf = [&](const FloorCell& cell) {
        return squareAt(floor.grid.middleOf(cell.square, 0), floor.grid.spacing);
    };
    QRectF shown;
    for (const FloorCell& cell : cells)
        shown |= squareOf(cell);
    // Ground that goes on far beyond what is played would leave too little of the picture for that.
    const double spare = 4 * std::max(shown.width(), shown.height()) + 100;
    const QRectF furthest = shown.adjusted(-spare, -spare, spare, spare);
    for (const UnreachedFloor& part : floor.unreached)
        shown |= squareAt(part.position, part.side) & furthest;
    shown.adjust(-floor.grid.spacing, -floor.grid.spacing, floor.grid.spacing, floor.grid.spacing);
    const double scale = wantedPixels / std::max(shown.width(), shown.height());
    const std::vector<Colour> colours = mapColours(project, survey);
    const std::vector<const SurveyFinding*> findings = survey.findingsByCell();
    std::vector<std::size_t> order(cells.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t cell) {
        return std::tuple(findings[cell] != nullptr, findings[cell] != nullptr && findings[cell]->isError(),
                          cells[cell].position.y);
    });

    QImage image((shown.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(QColor(0x14, 0x17, 0x1c));
    QPainter painter(&image);
    const auto paint = [&](const QRectF& square, Colour colour, int darkness) {
        painter.fillRect(QRectF((square.topLeft() - shown.topLeft()) * scale, square.size() * scale).toAlignedRect(),
                         QColor(colour.red, colour.green, colour.blue).darker(darkness));
    };
    for (const UnreachedFloor& part : floor.unreached)
        paint(squareAt(part.position, part.side), colourOfUnreached, 100);
    for (const std::size_t cell : order)
        paint(squareOf(cells[cell]), colours[cell], findings[cell] != nullptr ? 100 : 160);
    painter.end();
    QBuffer png;
    if (!image.save(&png, "png"))
        throw Error("the map is too large to make");
    return png.data().toStdString();
}

} // namespace railwright
