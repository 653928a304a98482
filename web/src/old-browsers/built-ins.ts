/**
 * What the client and its libraries use, and Chromium 68 lacks. Only a browser without `Object.hasOwn` fetches this,
 * so nothing here may be newer than that.
 */
import "core-js/modules/es.array.at";
import "core-js/modules/es.array.flat";
import "core-js/modules/es.array.flat-map";
import "core-js/modules/es.array.sort";
import "core-js/modules/es.global-this";
import "core-js/modules/es.object.from-entries";
import "core-js/modules/es.object.has-own";
import "core-js/modules/es.promise.all-settled";
import "core-js/modules/es.string.at-alternative";
import "core-js/modules/es.string.replace-all";
import "core-js/modules/web.queue-microtask";
