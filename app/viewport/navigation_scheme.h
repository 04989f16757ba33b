#pragma once

#include <QString>

namespace imprint {

/// Which buttons move the camera: our own, or those of another program. The user's settings keep the choice.
enum class NavigationScheme { Imprint, Blender, Maya, Unity };

/// Look turns the camera about its eye.
enum class CameraDrag { Orbit, Pan, Dolly, Look };

NavigationScheme chosenNavigation();
void chooseNavigation(NavigationScheme scheme);

/// No value if the press leaves the camera alone.
std::optional<CameraDrag> cameraDragOf(NavigationScheme scheme, Qt::MouseButton button,
                                       Qt::KeyboardModifiers keys);
/// For the status bar.
QString navigationHint(NavigationScheme scheme);

} // namespace imprint
