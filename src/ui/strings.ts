import CORE from '../../packs/restitch/assets/restitch/lang/en_us.json' with { type: 'json' };
import AUTHOR from '../../packs/restitch/assets/restitch_author/lang/en_us.json' with { type: 'json' };
import EFFECTS from '../../packs/restitch/assets/restitch_effects/lang/en_us.json' with { type: 'json' };
import ENTITIES from '../../packs/restitch/assets/restitch_entities/lang/en_us.json' with { type: 'json' };
import GUI from '../../packs/restitch/assets/restitch_gui/lang/en_us.json' with { type: 'json' };
import ITEMS from '../../packs/restitch/assets/restitch_items/lang/en_us.json' with { type: 'json' };
import NET from '../../packs/restitch/assets/restitch_net/lang/en_us.json' with { type: 'json' };
import SERVER from '../../packs/restitch/assets/restitch_server/lang/en_us.json' with { type: 'json' };
import SOUNDS from '../../packs/restitch/assets/restitch_sounds/lang/en_us.json' with { type: 'json' };

/** Our own strings, bundled as well, so that the screens have words before the first load and after a crash. */
export const ENGLISH = { ...CORE, ...ITEMS, ...GUI, ...SOUNDS, ...ENTITIES, ...EFFECTS, ...SERVER, ...NET, ...AUTHOR };
