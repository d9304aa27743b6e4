#include "core/document/Project.h"

#include <fmt/format.h>
#include <functional>
#include <limits>
#include <locale>
#include <set>
#include <sstream>
#include <string_view>

namespace railwright {

namespace {

double numberIn(std::string_view text) {
    // Apple's standard library has no from_chars for doubles before macOS 26.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    char extra = 0;
    return stream >> value && !(stream >> extra) ? value : std::numeric_limits<double>::quiet_NaN();
}

/// Reads one number, or two with `sign` between them, of which the first is divided by the second.
double quotientOf(std::string_view text, char sign) {
    const std::size_t at = text.find(sign);
    if (at == std::string_view::npos)
        return numberIn(text);
    const double divisor = numberIn(text.substr(at + 1));
    return divisor > 0 ? numberIn(text.substr(0, at)) / divisor : std::numeric_limits<double>::quiet_NaN();
}

} // namespace

double Aspect::ratio() const {
    const double quotient = quotientOf(text, ':');
    return quotient > 0 ? quotient : std::numeric_limits<double>::quiet_NaN();
}

double frameRateFrom(std::string_view text) {
    return quotientOf(text, '/');
}

std::optional<std::string> fractionFor(double fps) {
    const double numerator = snapped(fps * 1001, 1000);
    return fps != std::round(fps) && numerator / 1001 == fps ? std::optional(fmt::format("{:.0f}/1001", numerator))
                                                             : std::nullopt;
}

std::vector<std::string> Staging::railNames() const {
    std::vector<std::string> names{rail, run};
    for (const SubjectMove& move : moves)
        names.push_back(move.rail);
    return names;
}

Subject Subject::asPlayed() const {
    Subject played = *this;
    if (!run.empty()) {
        played.rail = run;
        played.facing = Facing::Keys;
        played.grounded = false;
        played.node.clear();
        played.moves.clear();
    }
    return played;
}

double Camera::sensorSpan() const {
    constexpr std::array<std::pair<double, double>, 5> sizes{
        {{36, 24}, {24.89, 18.66}, {17.3, 13}, {12.52, 7.41}, {70.41, 52.63}}};
    const auto& [width, height] = sizes.at(static_cast<std::size_t>(sensor));
    return lens.fovAxis == runtime::FovAxis::Vertical ? height : width;
}

std::vector<std::string> geometryFilesOf(const Project& project) {
    const std::vector<std::string> models = modelFilesOf(project);
    std::set<std::string> paths(models.begin(), models.end());
    for (const auto& level : project.levels)
        paths.insert(level->path);
    return {paths.begin(), paths.end()};
}

std::vector<std::string> modelFilesOf(const Project& project) {
    std::set<std::string> paths;
    for (const auto& subject : project.subjects)
        if (subject->hasModel())
            paths.insert(subject->model.path);
    return {paths.begin(), paths.end()};
}

std::vector<std::string> soundFilesOf(const Project& project) {
    std::set<std::string> paths;
    for (const auto& sequence : project.sequences)
        for (const AudioClip& clip : sequence->sounds())
            paths.insert(clip.path);
    return {paths.begin(), paths.end()};
}

std::vector<std::string> libraryFilesOf(const Project& project) {
    std::set<std::string> paths;
    for (const auto& library : project.libraries) {
        paths.insert(library->path);
        if (library->file)
            paths.insert(library->file->paths.begin(), library->file->paths.end());
    }
    return {paths.begin(), paths.end()};
}

std::vector<std::string> Settings::allAspectTexts() const {
    std::vector<std::string> texts = otherAspects;
    texts.insert(texts.begin(), aspect.text);
    return texts;
}

std::vector<double> Settings::allAspects() const {
    std::vector<double> ratios;
    for (const std::string& text : allAspectTexts())
        ratios.push_back(Aspect{text}.ratio());
    return ratios;
}

namespace {

template <class Part, class Length>
std::vector<double> startsOf(const std::vector<Part>& parts, Length length) {
    std::vector<double> times{0};
    for (const Part& part : parts)
        times.push_back(times.back() + std::invoke(length, part));
    return times;
}

/// The share of a picture or a sound that its fades let through, so many seconds after its start and before its end.
double fadedShare(double into, double fadeIn, double left, double fadeOut) {
    return std::clamp(std::min(fadeIn > 0 ? into / fadeIn : 1, fadeOut > 0 ? left / fadeOut : 1), 0.0, 1.0);
}

} // namespace

double Shot::blackAt(double into) const {
    return 1 - fadedShare(into, fadeIn, duration - into, fadeOut);
}

double AudioClip::gainAt(double into, double length) const {
    return gain * fadedShare(into, fadeIn, length - into, fadeOut);
}

double Cue::length() const {
    constexpr double silentSeconds = 3;
    constexpr double secondsToBegin = 1;
    constexpr double lettersInSecond = 20;
    if (const std::optional<double> known = duration || sound.empty() ? duration : soundLength)
        return *known;
    const auto letters = std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; });
    return text.empty() ? silentSeconds : secondsToBegin + static_cast<double>(letters) / lettersInSecond;
}

std::vector<AudioClip> Sequence::sounds() const {
    std::vector<AudioClip> all = audio;
    const std::vector<double> times = cueStarts();
    for (std::size_t index = 0; index < cues.size(); ++index)
        if (const Cue& cue = cues[index]; !cue.sound.empty())
            all.push_back(
                {.path = cue.sound,
                 .time = times[index],
                 .duration = cue.length() < cue.soundLength.value_or(infinity) ? cue.duration : std::nullopt});
    return all;
}

std::vector<Shot> withOuterFadesOf(const std::vector<Shot>& earlier, std::vector<Shot> shots) {
    if (!earlier.empty() && !shots.empty()) {
        shots.front().fadeIn = std::max(shots.front().fadeIn, earlier.front().fadeIn);
        shots.back().fadeOut = std::max(shots.back().fadeOut, earlier.back().fadeOut);
    }
    return shots;
}

bool Sequence::hasOwnStage() const {
    return ownsCast || !timeScale.empty() || !cues.empty();
}

std::vector<double> Sequence::starts() const {
    return startsOf(shots, &Shot::duration);
}

std::vector<double> Sequence::cueStarts() const {
    return startsOf(cues, &Cue::slot);
}

bool Sequence::usesLevel() const {
    return std::ranges::count(shots, runtime::BlendRoute::Clear, &Shot::route) > 0;
}

bool Director::usesLevel() const {
    const auto avoidsLevel = [&](const Transition& transition) {
        return transition.route == runtime::BlendRoute::Clear ||
               (transition.route == runtime::BlendRoute::Automatic && transition.blend.value_or(blend) > 0);
    };
    return (blend > 0 && !zones.empty()) || std::ranges::any_of(transitions, avoidsLevel);
}

Outline Zone::shape() const {
    const double x = size.x / 2;
    const double z = size.z / 2;
    return outline.empty() ? Outline{{-x, -z}, {x, -z}, {x, z}, {-x, z}} : outline;
}

std::vector<Vec3> Zone::corners() const {
    std::vector<Vec3> corners;
    for (const auto& [x, z] : shape())
        corners.push_back(box().toWorld({x, -size.y / 2, z}));
    return corners;
}

std::vector<std::string> Director::cameraNames() const {
    std::vector<std::string> names{camera};
    for (const Zone& zone : zones)
        if (std::ranges::find(names, zone.camera) == names.end())
            names.push_back(zone.camera);
    return names;
}

} // namespace railwright
