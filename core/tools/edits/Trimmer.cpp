#include "core/tools/edits/Trimmer.h"

#include "core/document/Edits.h"
#include "core/document/Splice.h"
#include "core/tools/edits/TimeEdits.h"

#include <fmt/format.h>
#include <ranges>

namespace railwright {

namespace {

/// Sets numbers of a part, each kept within its field's range, without anything else following.
Project withNumbers(Project project, Ref part, const std::vector<std::pair<std::string_view, double>>& numbers) {
    updateEach(project, {part}, [&]<class T>(T& changed) {
        for (const auto& [key, number] : numbers)
            if (const FieldOf<T>* field = fieldOf<T>(key))
                field->set(changed, std::clamp(withoutNoise(number), field->range.least, field->range.most));
        if constexpr (T::kind == Kind::Shot)
            changed.blend = std::min(changed.blend, changed.duration);
    });
    return project;
}

} // namespace

double Trimmer::numberOf(Ref part, std::string_view key) const {
    const Value value = valueOf(project(), part, key);
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? *number : 0;
}

double Trimmer::ownSeconds(Ref part, double from, double to) const {
    return part.kind == Kind::Clip ? m_program->clock.worldAt(to) - m_program->clock.worldAt(from) : to - from;
}

double Trimmer::footageAt(Ref part, double time) const {
    return numberOf(part, "start") + ownSeconds(part, spanOf(part).least, time) * speedOf(part);
}

double Trimmer::fileLengthOf(Ref sound) const {
    const auto known = m_sounds.find(find(project().sequences, sound.id)->audio.at(sound.index).path);
    return known != m_sounds.end() ? known->second : 0;
}

Range Trimmer::spanOf(Ref part) const {
    const Shared<Sequence> sequence = find(project().sequences, part.id);
    if (part.kind == Kind::Shot) {
        const std::vector<double> starts = sequence->starts();
        return {starts.at(part.index), starts.at(part.index + 1)};
    }
    if (part.kind == Kind::Cue) {
        const double start = sequence->cueStarts().at(part.index);
        return {start, start + sequence->cues.at(part.index).length()};
    }
    const double time = numberOf(part, "time");
    if (part.kind == Kind::Audio)
        return {time, time + sequence->audio.at(part.index).lengthOf(fileLengthOf(part))};
    const Shared<BuiltSubject> subject = findBuilt(m_program->subjects, part.id);
    if (subject && part.kind == Kind::Move)
        return subject->spanOfMove(part.index);
    if (subject)
        return {
            m_program->clock.screenAt(time),
            m_program->clock.screenAt(time + (part.kind == Kind::Clip ? subject->clips.at(part.index).duration : 0))};
    return {time, time};
}

Edit Trimmer::trimEnd(Ref part, double time) const {
    const Range span = spanOf(part);
    const double most = part.kind == Kind::Audio ? fileLengthOf(part) - numberOf(part, "start") : latestTime;
    const double end = span.most + onFrame(project(), time - span.most, span.least + frame() - span.most);
    Project trimmed = withNumbers(project(), part, {{"duration", std::min(ownSeconds(part, span.least, end), most)}});
    if (part.kind == Kind::Shot || part.kind == Kind::Cue)
        trimmed = withRipple(std::move(trimmed), project(), part.id, part.kind);
    else if (part.kind == Kind::Audio && end - span.least >= most)
        trimmed = setValue(std::move(trimmed), {part}, "duration", Unset()).project;
    return {"Trim " + describe({part}), end == span.most ? project() : trimmed, {part}};
}

Edit Trimmer::trimHead(Ref part, double time) const {
    const Range span = spanOf(part);
    const double spare = numberOf(part, "start") / speedOf(part);
    // A camera with no clock of its own has no end of footage before its shot.
    const Shared<Camera> camera =
        part.kind == Kind::Shot ? find(project().cameras, std::get<std::string>(valueOf(project(), part, "camera")))
                                : nullptr;
    const double earliest = part.kind == Kind::Shot ? (camera && camera->hasOwnClock() ? -spare : -latestTime)
                                                    : -std::min(spare, span.least);
    const double head = span.least + onFrame(project(), time - span.least, earliest, span.most - span.least - frame());
    Project trimmed = withNumbers(project(), part,
                                  {{"start", footageAt(part, head)},
                                   {"duration", ownSeconds(part, head, span.most)},
                                   {"time", numberOf(part, "time") + ownSeconds(part, span.least, head)}});
    if (part.kind == Kind::Shot)
        trimmed = spliced(std::move(trimmed), part.id,
                          {span.least, std::max(head, span.least), span.least + std::max(span.least - head, 0.0)},
                          Kind::Shot);
    return {"Trim " + describe({part}), head == span.least ? project() : trimmed, {part}};
}

Edit Trimmer::roll(Ref shot, double time) const {
    if (shot.index == 0)
        return trimHead(shot, time);
    const Ref before{Kind::Shot, shot.id, shot.index - 1};
    const Range span{spanOf(before).least, spanOf(shot).most};
    const double cut = onFrame(project(), time, span.least + frame(), span.most - frame());
    Project rolled = withNumbers(project(), before, {{"duration", cut - span.least}});
    rolled = withNumbers(std::move(rolled), shot, {{"duration", span.most - cut}});
    return {"Roll cut", withStartMoved(std::move(rolled), shot, cut - spanOf(shot).least), {shot}};
}

Edit Trimmer::slip(Ref part, double seconds) const {
    const Range span = spanOf(part);
    const double length = ownSeconds(part, span.least, span.most);
    const double latest = part.kind == Kind::Audio ? fileLengthOf(part) - length : latestTime;
    const double start = std::min(footageAt(part, span.least) - snapped(seconds, frame()), latest);
    return {"Slip " + describe({part}), withNumbers(project(), part, {{"start", start}, {"duration", length}}), {part}};
}

Edit Trimmer::split(const Selection& parts, double time) const {
    Edit edit{{}, project()};
    for (const Ref part : parts | std::views::reverse) {
        const Range span = spanOf(part);
        if (!hasFootage(part.kind) || time < span.least + frame() / 2 || time > span.most - frame() / 2)
            continue;
        edit.project = withPartRepeated(std::move(edit.project), part);
        const Ref later{part.kind, part.id, part.index + 1};
        const double head = ownSeconds(part, span.least, time);
        const double whole = ownSeconds(part, span.least, span.most);
        // The halves of a clip overlap by their blends, so that the actor does not sag between them.
        const double blend = part.kind == Kind::Clip ? numberOf(part, "blend") : 0;
        const double resumes = std::max(head - blend, 0.0);
        edit.project =
            withNumbers(std::move(edit.project), part, {{"duration", std::min(head + blend, whole)}, {"fadeOut", 0}});
        edit.project = withNumbers(std::move(edit.project), later,
                                   {{"time", numberOf(part, "time") + resumes},
                                    {"start", numberOf(part, "start") + resumes * speedOf(part)},
                                    {"duration", whole - resumes},
                                    {"fadeIn", 0},
                                    {"blend", blend}});
        Selection halves{later};
        for (Ref other : edit.selection) {
            other.index += other.kind == part.kind && other.id == part.id ? 1 : 0;
            halves.insert(other);
        }
        edit.selection = halves;
    }
    edit.name = "Split " + describe(edit.selection);
    return edit;
}

Edit Trimmer::fade(Ref part, std::string_view key, double seconds) const {
    const Range span = spanOf(part);
    return setValue(project(), {part}, key, onFrame(project(), seconds, 0, span.most - span.least));
}

Edit Trimmer::delayLine(Ref line, double time) const {
    const Shared<Sequence> sequence = find(project().sequences, line.id);
    const double by = snapped(time - spanOf(line).least, frame());
    if (line.index == 0) {
        const Cue silence{sequence->cues.front().subject, by};
        return by > 0 ? Edit{"Move line",
                             withInserted(project(), line.id, 0, std::vector{silence}),
                             {{Kind::Cue, line.id, 1}}}
                      : Edit{"Move line", project(), {line}};
    }
    const Ref before{Kind::Cue, line.id, line.index - 1};
    const Cue& previous = sequence->cues[before.index];
    const double slot = std::max(previous.slot() + by, frame());
    const Project moved = previous.isSpoken() ? withNumbers(project(), before, {{"pause", slot - previous.length()}})
                                              : withNumbers(project(), before, {{"duration", slot}, {"pause", 0}});
    return {"Move line", withRipple(moved, project(), line.id, Kind::Cue), {line}};
}

std::string Trimmer::readout(Ref part, const Trimmer& before, Ref was) const {
    const auto frames = [&](double seconds) { return std::llround(seconds / frame()); };
    for (const auto& [key, words] : {std::pair("fadeIn", "Fade in"), {"fadeOut", "Fade out"}})
        if (numberOf(part, key) != before.numberOf(was, key))
            return fmt::format("{}: {} frames", words, frames(numberOf(part, key)));
    const Range span = spanOf(part);
    const Range old = before.spanOf(was);
    const long long grown = frames(span.most - span.least - (old.most - old.least));
    const long long moved = frames(span.least - old.least);
    if (grown != 0)
        return fmt::format("{:+} frames, {} long", moved != 0 ? moved : grown, frames(span.most - span.least));
    if (numberOf(part, "blend") != before.numberOf(was, "blend"))
        return fmt::format("Blend: {} frames", frames(numberOf(part, "blend")));
    if (const long long slipped = frames(numberOf(part, "start") - before.numberOf(was, "start"));
        slipped != 0 && moved == 0)
        return fmt::format("{:+} frames, starts {} in", slipped, frames(numberOf(part, "start")));
    return fmt::format("{:+} frames", moved);
}

} // namespace railwright
