// The part of the field table that says what shots should show, in framings.

#include "core/document/FieldBinding.h"

namespace railwright {

namespace {

using namespace table;

/// Makes an inspector's field for one member of one of a framing's places. Setting it adds the place if it is missing,
/// and a last place that has nothing left in it is dropped.
template <std::size_t Index, auto Member>
FieldOf<StatedFraming> partOfPlace(Field description, std::string_view key, std::string_view label) {
    description.key = key;
    description.label = label;
    description.derived = true;
    description.required = false;
    description.binding.read = [](const void* owner, const Field&) {
        const ScreenPlaces& places = static_cast<const StatedFraming*>(owner)->places;
        return toValue((Index < places.size() ? places[Index] : ScreenPlace()).*Member, {});
    };
    description.binding.write = [](void* owner, const Value& value, const Field&) {
        ScreenPlaces& places = static_cast<StatedFraming*>(owner)->places;
        places.resize(std::max(places.size(), Index + 1));
        places[Index].*Member = fromValue<std::decay_t<decltype(places[Index].*Member)>>(value, {});
        while (!places.empty() && places.back() == ScreenPlace())
            places.pop_back();
    };
    description.binding.offset = 0;
    return {description};
}

} // namespace

template <>
const std::vector<FieldOf<ScreenPlace>>& fieldsOf() {
    static const std::vector fields{
        field<ScreenPlace>(reference("subject", "Subject", Kind::Subject,
                                     "Who stands at this place. Left empty, the camera's subject."),
                           &ScreenPlace::subject),
        field<ScreenPlace>(
            optional("any", portion("x", "X", "Where the aim point belongs, from 0 at the left to 1 at the right."),
                     0.5),
            &ScreenPlace::x),
        field<ScreenPlace>(
            optional("any", portion("y", "Y", "Where the aim point belongs, from 0 at the top to 1 at the bottom."),
                     0.4),
            &ScreenPlace::y),
    };
    return fields;
}

template <>
const std::vector<FieldOf<StatedFraming>>& fieldsOf() {
    const auto& place = fieldsOf<ScreenPlace>();
    static const std::vector fields{
        field<StatedFraming>(
            required(seconds("time", "Time", "The second of the take at which the picture is wanted.")),
            &StatedFraming::time),
        field<StatedFraming>({.key = "places",
                              .label = "Places",
                              .type = FieldType::Places,
                              .help = "Where each subject belongs in the picture."},
                             &StatedFraming::places),
        partOfPlace<0, &ScreenPlace::subject>(place[0], "subject", "Subject"),
        partOfPlace<0, &ScreenPlace::x>(place[1], "x", "Screen X"),
        partOfPlace<0, &ScreenPlace::y>(place[2], "y", "Screen Y"),
        field<StatedFraming>(
            optional(
                "any",
                {.key = "size",
                 .label = "Size",
                 .range = {0.001, 100},
                 .step = 0.005,
                 .help = "The first subject's height divided by the picture's. 0.8 is a full shot, and 3 a close-up."},
                0.8),
            &StatedFraming::size),
        field<StatedFraming>(
            optional(
                "any",
                angle("azimuth", "Azimuth", anyAngle,
                      "Where the camera stands round the first subject: 0 is in front, and positive is to its left.")),
            &StatedFraming::azimuth),
        field<StatedFraming>(optional("any", angle("elevation", "Elevation", pitchRange,
                                                   "How far above the first subject's aim point the camera stands.")),
                             &StatedFraming::elevation),
        partOfPlace<1, &ScreenPlace::subject>(
            reference({}, {}, Kind::Subject, "A second subject to place in the picture."), "second", "With"),
        partOfPlace<1, &ScreenPlace::x>(place[1], "secondX", "Their X").when([](const StatedFraming& framing) {
            return framing.places.size() > 1;
        }),
        partOfPlace<1, &ScreenPlace::y>(place[2], "secondY", "Their Y").when([](const StatedFraming& framing) {
            return framing.places.size() > 1;
        }),
    };
    return fields;
}

} // namespace railwright
