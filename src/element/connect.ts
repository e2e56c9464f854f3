import { html, type LitElement, type TemplateResult } from 'lit';
import { ContrastController } from './controllers/contrast-controller.js';
import { EventShieldController } from './controllers/event-shield-controller.js';
import { GamepadController } from './controllers/gamepad-controller.js';
import { IdleController } from './controllers/idle-controller.js';
import { OrientationController } from './controllers/orientation-controller.js';
import { SceneController } from './controllers/scene-controller.js';
import { SoundController } from './controllers/sound-controller.js';
import { StylesController } from './controllers/styles-controller.js';
import { VisibilityController } from './controllers/visibility-controller.js';
import { Focus } from './focus.js';
import { Fullscreen } from './fullscreen.js';
import { InputRouter } from './input-router.js';
import { browserIsRecent } from './page.js';
import type { Session } from './session/session.js';
import { Announcer } from './guidance/announcer.js';
import { Coach } from './guidance/coach.js';
import { gameView } from './view/game-view.js';
import { nodesOf } from './view/nodes.js';
import { viewData } from './view/view-data.js';

export interface Connection {
  readonly focus?: Focus;
  readonly render: () => TemplateResult;
}

/** Gives a session its picture, sound and input on a page. Each part is made after those that it needs. */
export function connect(host: LitElement, session: Session): Connection {
  if (!browserIsRecent()) return { render: () => html`<p role="alert">${session.setup.t.text('noCanvas')}</p>` };
  new StylesController(host, session.setup.packs);
  const nodes = nodesOf(host);
  const idle = new IdleController(host, session);
  const visibility = new VisibilityController(host, session);
  const scene = new SceneController(host, session, visibility, nodes);
  const sound = new SoundController(host, session);
  const focus = new Focus(host, session, nodes);
  const fullscreen = new Fullscreen(host, session, nodes.frame);
  const input = new InputRouter(host, session, focus, visibility, scene.toFieldX);
  const orientation = new OrientationController(host, session);
  const coach = new Coach(host, session);
  const announcer = new Announcer(session);
  new ContrastController(host, session, nodes.probe, nodes.stage);
  new EventShieldController(host, focus, input.handlers.onKey);
  new GamepadController(host, session, visibility, (action, down) => {
    input.onPad(action, down);
    sound.wake();
    idle.restart();
  });

  const links = {
    ...input.handlers,
    canvas: session.setup.size.canvas,

    onRestyle: () => host.requestUpdate(),
  };
  const render = (): TemplateResult => {
    const page = {
      canDraw: !scene.failed,
      turned: orientation.turned,
      fullscreen: fullscreen.active,
      announcement: announcer.message,
    };
    return gameView({ ...viewData(session, coach, input.device, scene.portrait), ...page }, links);
  };
  return { focus, render };
}
