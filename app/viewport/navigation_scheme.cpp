#include "app/viewport/navigation_scheme.h"

#include <QObject>
#include <QSettings>

#include <array>

namespace imprint {
namespace {

struct Binding {
    Qt::MouseButton button;
    Qt::KeyboardModifiers keys; // that must be down
    CameraDrag drag;
};

/// The first that matches counts.
std::vector<Binding> bindingsOf(NavigationScheme scheme)
{
    using enum CameraDrag;
    constexpr Qt::KeyboardModifiers alt = Qt::AltModifier;
    constexpr Qt::KeyboardModifiers shift = Qt::ShiftModifier;
    constexpr Qt::KeyboardModifiers control = Qt::ControlModifier;
    switch (scheme) {
    case NavigationScheme::Blender: // with its stand-in for a middle button, for a pen
        return {{Qt::MiddleButton, shift, Pan},         {Qt::MiddleButton, control, Dolly},
                {Qt::MiddleButton, {}, Orbit},          {Qt::LeftButton, alt | shift, Pan},
                {Qt::LeftButton, alt | control, Dolly}, {Qt::LeftButton, alt, Orbit}};
    case NavigationScheme::Maya:
        return {{Qt::LeftButton, alt, Orbit}, {Qt::MiddleButton, alt, Pan}, {Qt::RightButton, alt, Dolly}};
    case NavigationScheme::Unity:
        return {{Qt::LeftButton, alt | control, Pan},
                {Qt::LeftButton, alt, Orbit},
                {Qt::MiddleButton, {}, Pan},
                {Qt::RightButton, alt, Dolly},
                {Qt::RightButton, {}, Look}};
    default:
        return {{Qt::MiddleButton, {}, Pan},
                {Qt::RightButton, shift, Pan},
                {Qt::RightButton, {}, Orbit},
                {Qt::LeftButton, alt | shift, Pan},
                {Qt::LeftButton, alt, Orbit}};
    }
}

} // namespace

NavigationScheme chosenNavigation()
{
    return static_cast<NavigationScheme>(
        std::clamp(QSettings().value("navigation").toInt(), 0, static_cast<int>(NavigationScheme::Unity)));
}

void chooseNavigation(NavigationScheme scheme)
{
    QSettings().setValue("navigation", static_cast<int>(scheme));
}

std::optional<CameraDrag> cameraDragOf(NavigationScheme scheme, Qt::MouseButton button,
                                       Qt::KeyboardModifiers keys)
{
    for (const Binding& binding : bindingsOf(scheme)) {
        if (binding.button == button && (keys & binding.keys) == binding.keys) {
            return binding.drag;
        }
    }
    return std::nullopt;
}

QString navigationHint(NavigationScheme scheme)
{
    return std::array{
        QObject::tr("Right-drag orbits  ·  Middle-drag pans"),
        QObject::tr("Middle-drag orbits  ·  With Shift it pans"),
        QObject::tr("Alt-drag orbits  ·  Alt and middle pans"),
        QObject::tr("Alt-drag orbits  ·  Middle-drag pans  ·  Right-drag looks, with W, A, S, D")}
        [static_cast<std::size_t>(scheme)];
}

} // namespace imprint
