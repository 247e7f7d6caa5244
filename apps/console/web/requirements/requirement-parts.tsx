import type { ReactNode } from 'react';
import type { OutputOf } from '../../src/api.js';
import { Badge, Breakable } from '../parts/controls.js';
import { type Place, placeText } from '../parts/source.js';

export type Requirement = OutputOf<'requirements.matrix'>['rows'][number]['requirement'];

interface Props {
  readonly requirement: Requirement;
  readonly onShow: (place: Place) => void;
}

export function PlaceLink({
  place,
  onShow,
  children,
}: {
  place: Place;
  onShow: Props['onShow'];
  children: ReactNode;
}): ReactNode {
  return (
    <button type="button" className="link" title={placeText(place)} onClick={() => onShow(place)}>
      {children}
    </button>
  );
}

export function Status({ requirement: { pin, status, requested } }: Pick<Props, 'requirement'>): ReactNode {
  return (
    <>
      <Badge>{pin === 'stale' ? 'stale' : status}</Badge>{' '}
      {requested && status !== 'proposed' && <Badge>requested</Badge>}
    </>
  );
}

export function Anchors({ requirement: { anchors }, onShow }: Props): ReactNode {
  if (anchors.length === 0) return <span className="muted">None</span>;
  return anchors.map(({ written, source, symbols }) => (
    <div key={`${source} ${written}`}>
      {symbols.length === 0 && (
        <>
          <Badge>broken</Badge> {written}
        </>
      )}
      {symbols.map((symbol) => (
        <div key={`${symbol.name} ${placeText(symbol)}`}>
          <PlaceLink place={symbol} onShow={onShow}>
            <Breakable>{symbol.name}</Breakable>
          </PlaceLink>
        </div>
      ))}
    </div>
  ));
}

export function Criteria({ requirement: { criteria, tests }, onShow }: Props): ReactNode {
  if (criteria.length === 0) return <span className="muted">None</span>;
  return criteria.map(({ id, kind, text, state, reasons }) => {
    const test = tests.find(({ criterion }) => criterion === id);
    return (
      <div key={id} className="criterion">
        <Badge>{state}</Badge> <span className="muted">{kind}: </span>
        {test ? (
          <PlaceLink place={test} onShow={onShow}>
            {text}
          </PlaceLink>
        ) : (
          text
        )}
        {reasons && <div className="muted small">{reasons.join(' ')}</div>}
      </div>
    );
  });
}
