#pragma once

// Ties a field's description to the member that holds it. For the field table alone.

#include "core/document/Field.h"

#include <fmt/format.h>

#include <type_traits>

namespace railwright::binding {

template <class Member>
[[nodiscard]] Value toValue(const Member& member, const std::vector<Choice>& choices) {
    if constexpr (requires { member.has_value(); })
        return member ? toValue(*member, choices) : Value();
    else if constexpr (std::is_enum_v<Member>)
        return std::string(choices.at(static_cast<std::size_t>(member)).key);
    else if constexpr (std::is_same_v<Member, int>)
        return static_cast<double>(member);
    else if constexpr (std::is_same_v<Member, Aspect>)
        return member.text;
    else if constexpr (std::is_same_v<Member, Colour>)
        return fmt::format("#{:02x}{:02x}{:02x}", member.red, member.green, member.blue);
    else
        return member;
}

template <class Member>
[[nodiscard]] Member fromValue(const Value& value, const std::vector<Choice>& choices) {
    if constexpr (requires(Member member) { member.has_value(); })
        return std::holds_alternative<Unset>(value) ? Member() : fromValue<typename Member::value_type>(value, choices);
    else if constexpr (std::is_enum_v<Member>)
        return static_cast<Member>(std::ranges::find(choices, std::get<std::string>(value), &Choice::key) -
                                   choices.begin());
    else if constexpr (std::is_same_v<Member, int>)
        return static_cast<int>(std::get<double>(value));
    else if constexpr (std::is_same_v<Member, Aspect>)
        return {std::get<std::string>(value)};
    else if constexpr (std::is_same_v<Member, Colour>)
        return Colour::of(static_cast<std::uint32_t>(std::stoul(std::get<std::string>(value).substr(1), nullptr, 16)));
    else
        return std::get<Member>(value);
}

/// `path` is a chain of member pointers from the owner: `&Camera::lens, &Lens::fov`.
template <class Owner, class... Path>
[[nodiscard]] FieldOf<Owner> field(const Field& description, Path... path) {
    return {
        description,
        [choices = description.choices, path...](const Owner& owner) { return toValue((owner.*....*path), choices); },
        [choices = description.choices, path...](Owner& owner, const Value& value) {
            auto& member = (owner.*....*path);
            member = fromValue<std::remove_reference_t<decltype(member)>>(value, choices);
        }};
}

} // namespace railwright::binding
