#pragma once

#include "model/core/error.h"
#include "model/params/param_spec.h"

#include <functional>

namespace imprint {

/// A descriptor tied to a member of `Owner`. The default is the member's own.
template <class Owner>
struct Param {
    ParamSpec spec;
    std::function<ParamValue(const Owner&)> get;
    std::function<void(Owner&, const ParamValue&)> set; // checks the value first
};

template <class Owner>
using ParamTable = std::vector<Param<Owner>>;

namespace detail {

template <class T>
constexpr bool isOptional = false;
template <class T>
constexpr bool isOptional<std::optional<T>> = true;

template <class T>
constexpr bool isNumber = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;

template <class T>
constexpr ParamKind kindOf()
{
    if constexpr (isOptional<T>) {
        return kindOf<typename T::value_type>();
    } else if constexpr (std::is_enum_v<T>) {
        return ParamKind::Choice;
    } else if constexpr (std::is_same_v<T, bool>) {
        return ParamKind::Flag;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::is_integral_v<T> ? ParamKind::Integer : ParamKind::Number;
    } else {
        return std::is_same_v<T, Rgb8> ? ParamKind::Color : ParamKind::Text;
    }
}

template <class T>
ParamValue toValue(const ParamSpec& spec, const T& member)
{
    if constexpr (isOptional<T>) {
        return member ? toValue(spec, *member) : ParamValue();
    } else if constexpr (std::is_enum_v<T>) {
        return spec.choices.at(static_cast<std::size_t>(member));
    } else if constexpr (isNumber<T>) {
        return static_cast<double>(member);
    } else if constexpr (std::is_same_v<T, Rgb8>) {
        return formatColor(member);
    } else {
        return member;
    }
}

template <class T>
T fromValue(const ParamSpec& spec, const ParamValue& value)
{
    if constexpr (isOptional<T>) {
        return std::holds_alternative<std::monostate>(value) ? T()
                                                             : fromValue<typename T::value_type>(spec, value);
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(std::ranges::find(spec.choices, std::get<std::string>(value)) -
                              spec.choices.begin());
    } else if constexpr (isNumber<T>) {
        return static_cast<T>(std::get<double>(value));
    } else if constexpr (std::is_same_v<T, Rgb8>) {
        return parseColor(std::get<std::string>(value)).value();
    } else {
        return std::get<T>(value);
    }
}

} // namespace detail

/// Ties `spec` to a member, or to a member of a member: `bindParam(spec, &Rule::slope, &Band::min)`.
template <class Owner, class First, class... Rest>
Param<Owner> bindParam(ParamSpec spec, First Owner::* first, Rest... rest)
{
    const auto member = [=](auto& owner) -> auto& { return ((owner.*first).*....*rest); };
    using T = std::remove_cvref_t<decltype(member(std::declval<Owner&>()))>;
    spec.kind = detail::kindOf<T>();
    spec.optional = detail::isOptional<T>;
    return {spec, [=](const Owner& owner) { return detail::toValue(spec, member(owner)); },
            [=](Owner& owner, const ParamValue& value) {
                member(owner) = detail::fromValue<T>(spec, checkedValue(spec, value));
            }};
}

/// Adds the parameters of one of `Owner`'s members to its own table.
template <class Owner, class Part>
void includeParams(ParamTable<Owner>& table, Part Owner::* part, const ParamTable<Part>& params)
{
    for (const Param<Part>& param : params) {
        table.push_back(
            {param.spec, [part, get = param.get](const Owner& owner) { return get(owner.*part); },
             [part, set = param.set](Owner& owner, const ParamValue& value) { set(owner.*part, value); }});
    }
}

template <class Owner>
std::vector<ParamSpec> specsOf(const ParamTable<Owner>& table)
{
    std::vector<ParamSpec> specs;
    specs.reserve(table.size());
    for (const Param<Owner>& param : table) {
        specs.push_back(param.spec);
    }
    return specs;
}

template <class Owner>
const Param<Owner>& findParam(const ParamTable<Owner>& table, std::string_view key)
{
    for (const Param<Owner>& param : table) {
        if (param.spec.key == key) {
            return param;
        }
    }
    throw Error("unknown key '{}'", key);
}

/// The parameters of `table` whose key `isKept` accepts.
template <class Owner, class Predicate>
ParamTable<Owner> paramsWhere(ParamTable<Owner> table, const Predicate& isKept)
{
    std::erase_if(table, [&](const Param<Owner>& param) { return !isKept(param.spec.key); });
    return table;
}

/// A key whose value is a file's name. Setting it reads the file with `load`; JSON does not store it.
template <class Owner, class Loaded, class Load, class Name>
Param<Owner> fileParam(ParamSpec spec, Loaded Owner::* member, Load load, Name nameOf)
{
    spec.kind = ParamKind::Text;
    spec.optional = spec.derived = true;
    return {spec,
            [=](const Owner& owner) {
                return owner.*member ? ParamValue(std::invoke(nameOf, *(owner.*member))) : ParamValue();
            },
            [=](Owner& owner, const ParamValue& value) {
                const ParamValue name = checkedValue(spec, value);
                owner.*member =
                    std::holds_alternative<std::string>(name) ? load(std::get<std::string>(name)) : nullptr;
            }};
}

/// Those whose key starts with `prefix`.
template <class Owner>
ParamTable<Owner> paramsUnder(ParamTable<Owner> table, std::string_view prefix)
{
    return paramsWhere(std::move(table), [&](const std::string& key) { return key.starts_with(prefix); });
}

} // namespace imprint
